import { fail } from '../../errors.js';
import type { ClipDraft, TrackDraft } from './draft.js';
import type { Curve } from './keys.js';
import { normalise } from './slerp.js';
import type { Skeleton } from './skeleton.js';

/** Eight-bit quaternions are this far from length 1, squared. Such keys are used as they are. */
const QUANTISING_ERROR = 0.03;

/** Checks a clip's tracks, and parts them into curves. Of two for one slot, the later counts. */
export function curvesOf(clip: ClipDraft, skeleton: Skeleton): Curve[] {
  const curves = new Map<number, Curve>();
  for (const track of clip.tracks) {
    const { bone, property, component, interpolation, times } = track;
    const what = `In the clip "${clip.name}", the ${property} of "${skeleton.names[bone]}"`;
    const stride = component === undefined ? skeleton.bones[bone]![property].length : 1;
    checkKeys(what, track, stride);
    const isRotation = property === 'rotation';
    const values = isRotation ? asRotations(what, track) : track.values;
    for (let first = 0; first < stride; first += isRotation ? 4 : 1) {
      const slot = skeleton.slotOf(bone, property) + (component ?? first);
      curves.set(slot, { slot, isRotation, interpolation, times, values, first, stride });
    }
  }
  return [...curves.values()].sort((a, b) => a.slot - b.slot);
}

function checkKeys(what: string, { times, values, interpolation }: TrackDraft, size: number): void {
  const refuse = (cause: string): never => fail(`${what} ${cause}. Export the model again.`);
  const needed = times.length * size * (interpolation === 'cubic' ? 3 : 1);
  if (times.length === 0) refuse('has no keys');
  if (values.length !== needed) {
    refuse(`has ${values.length} numbers, where its ${times.length} keys need ${needed}`);
  }
  for (let key = 0; key < times.length; key++) {
    if (!Number.isFinite(times[key])) refuse(`has ${times[key]} for the time of key ${key}`);
    if (key > 0 && times[key]! < times[key - 1]!) refuse(`goes back in time at key ${key}`);
  }
  for (let at = 0; at < values.length; at++) {
    if (!Number.isFinite(values[at])) refuse(`has ${values[at]} among its values`);
  }
}

function asRotations(what: string, { values, interpolation }: TrackDraft): ArrayLike<number> {
  const isCubic = interpolation === 'cubic';
  let mended: Float64Array | undefined;
  for (let at = isCubic ? 4 : 0; at < values.length; at += isCubic ? 12 : 4) {
    let squared = 0;
    for (let part = at; part < at + 4; part++) squared += values[part]! * values[part]!;
    if (squared === 0) fail(`${what} has a key of all zeros. Export the model again.`);
    if (Math.abs(squared - 1) <= QUANTISING_ERROR) continue;
    normalise((mended ??= Float64Array.from(values)), at);
  }
  return mended ?? values;
}
