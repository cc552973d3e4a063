import type { Material } from 'three';
import type { Action } from '../../actions/action.js';
import { sequence } from '../../actions/sequence.js';
import { set } from '../../actions/set.js';
import { to } from '../../actions/tween.js';
import type { Easing } from '../../easing/named.js';

/** Fades an object's material. It turns `transparent` on, without which opacity does not show. */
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
