import type { Pose } from 'cueframe/rig';
import { byId, make } from '../common/dom.js';

const LAYERS = ['base', 'arms', 'flinch'];

/** A bar for each layer, shared among its clips by their weights. */
export function showLayers(pose: Pose): void {
  const rows = LAYERS.flatMap((layer) => {
    const clips = pose.clips(layer).map(({ name, time, weight }) => {
      const share = make('span', {}, `${name} ${time.toFixed(2)} s`);
      share.style.width = `${weight * 100}%`;
      return share;
    });
    return [
      make('h2', {}, layer),
      make('div', { className: 'layer', id: `layer-${layer}` }, ...clips),
    ];
  });
  byId('layers').replaceChildren(...rows);
}
