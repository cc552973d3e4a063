import { engineAliases } from '../../adapters/engine-versions.js';
import { useSite } from '../harness.js';

/**
 * Gives `open()`, for a fresh page, and `inEngine(name, work, input?, config?)`, which runs
 * `work(rig, kit, input)` in one. `work` is sent as text, so it sees nothing around it.
 */
export function useEngines(config) {
  const site = useSite({
    root: 'test/browser/engines',
    resolve: { alias: engineAliases },
    // Bundled up front: finding one later would reload the page in the middle of a test.
    optimizeDeps: {
      include: ['pixi.js', 'phaser', 'phaser3', 'three', 'three/webgpu', '@rgrove/parse-xml'],
    },
    ...config,
  });
  const open = () => site.open('/');
  async function inEngine(name, work, input, config) {
    const { page } = await open();
    const json = (value) => JSON.stringify(value);
    return page.evaluate(
      `kit.start(${json(name)}, ${json(config)}).then((rig) => (${work})(rig, kit, ${json(input)}))`,
    );
  }
  return { open, inEngine };
}
