import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { getQuickJS } from 'quickjs-emscripten';
import { expect, test } from 'vitest';
import { seeds } from '../depth.js';
import { FIGURE } from './figure.js';
import { gltfParts } from './files.js';
import { randomModel } from './random-rig.js';

// Neither engine has a DOM, Node's modules or even TextDecoder. The text of a number is exact.
const PROGRAM = `
  import { Stage, checksum, restore, snapshot } from 'cueframe';
  import { Pose, blend, readRig } from 'cueframe/rig';
  import { randomGame } from './game.js';

  const read = ({ json, bin }) => readRig(json, { resources: () => Uint8Array.from(bin) });

  globalThis.playGame = async (file, saved) => {
    const game = randomGame(await read(file), 3);
    if (saved) {
      restore(game.stage, saved.json, game.bodies);
      for (const name in saved.bodies) Object.assign(game.bodies[name], saved.bodies[name]);
    }
    const frames = [];
    while (game.stage.frame < 90) {
      if (game.stage.frame === 45) saved = JSON.parse(JSON.stringify({ json: snapshot(game.stage, game.bodies), bodies: game.bodies }));
      frames.push([game.step(), game.stage.frame % 10 ? '' : checksum(game.stage)]);
    }
    return JSON.stringify({ saved, frames });
  };

  globalThis.playBlend = async (file) => {
    const [rig, stage, body] = [await read(file), new Stage(), { share: 0.3, yaw: 2 }];
    const pose = new Pose(stage, body, rig);
    const sync = rig.boneNames.at(-2);
    stage.play(body, blend('share', [0, 1].map((at) => [at, rig.clip('clip ' + at)]), { sync }));
    const bones = () => rig.boneNames.map((bone) => [pose.worldPosition(bone), pose.worldRotation(bone)]);
    return JSON.stringify(Array.from({ length: 20 }, () => (stage.step(0.07), bones())));
  };`;

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const { outputFiles } = await build({
  stdin: { contents: PROGRAM, resolveDir: here('.') },
  alias: { cueframe: here('../../src/index.ts'), 'cueframe/rig': here('../../src/rig/index.ts') },
  external: ['node:*'],
  bundle: true,
  minify: true,
  write: false,
});
const quickJS = await getQuickJS();

const callOf = (name, args) => `${outputFiles[0].text};${name}(...${JSON.stringify(args)})`;
const inV8 = async (name, ...args) => JSON.parse(await runInNewContext(callOf(name, args)));

function inQuickJS(name, ...args) {
  const context = quickJS.newContext();
  const promise = context.unwrapResult(context.evalCode(callOf(name, args)));
  context.runtime.executePendingJobs();
  const { value, error } = context.getPromiseState(promise);
  if (error) throw new Error(JSON.stringify(context.dump(error)));
  return JSON.parse(context.getString(value));
}

function fileOf(model) {
  const { json, bin } = gltfParts(model);
  json.buffers[0].uri = 'keys.bin';
  return { json, bin: [...bin] };
}

test.for(seeds({ quick: 1, long: 3 }).map((seed) => seed + 1))(
  'random rig %i is read and posed to the same bits in V8 and QuickJS',
  async (seed) => {
    const file = fileOf(randomModel(seed));
    const expected = await inV8('playBlend', file);
    expect(expected[0]).not.toEqual(expected[1]);
    expect(inQuickJS('playBlend', file)).toEqual(expected);
  },
);

test('a game with fades, layers and root motion has the same bits and checksums in both', async () => {
  const file = fileOf(FIGURE);
  const { frames, saved } = await inV8('playGame', file);
  expect(new Set(frames.map(([, sum]) => sum).filter(Boolean)).size).toBe(9);
  expect(inQuickJS('playGame', file).frames).toEqual(frames);
  expect(inQuickJS('playGame', file, saved).frames).toEqual(frames.slice(45));
});
