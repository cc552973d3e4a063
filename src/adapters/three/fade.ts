import type { Material } from 'three';
import type { Action } from '../../actions/action.js';
import { sequence } from '../../actions/sequence.js';
import { set } from '../../actions/set.js';
import { to } from '../../actions/tween.js';
import type { Easing } from '../../easing/named.js';

/**
 * Fades an object's material to an `opacity` from 0 to 1, in `duration` seconds. It turns
 * `transparent` on, without which opacity does not show.
 *
 * @example
 * import { Mesh, MeshBasicMaterial } from 'three';
 *
 * const stage = new Stage();
 * const gem = new Mesh(undefined, new MeshBasicMaterial());
 * stage.play(gem, fadeTo(0, 2));
 * stage.advance(1);
 * console.log(gem.material.opacity, gem.material.transparent); // 0.5 true
 */
export function fadeTo(
  opacity: number,
  duration: number,
  easing?: Easing,
): Action<{ material: Material }> {
  return sequence(
    set({ material: { transparent: true, needsUpdate: true } }),
    to({ material: { opacity } }, duration, easing),
  );
}
