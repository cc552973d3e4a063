import type { ClipCore } from './clip.js';
import { isConstant } from './keys.js';
import type { Slots } from './locals.js';

/** A few steps of a 32-bit float. Exporters leave as much between the constants of two clips. */
const ROUNDING = 5e-7;

/** The slots, among those given, in which samples of two clips may differ by more than rounding. */
export function differencesOf(first: ClipCore, second: ClipCore, among: Slots): Slots {
  const { skeleton } = first;
  const curves = [...first.curves, ...second.curves];
  const changing = new Set(curves.filter((curve) => !isConstant(curve)).map(({ slot }) => slot));
  const differing = new Set<number>();
  skeleton.bones.forEach((bone, index) => {
    // A whole property at a time: taking root motion out of one number may change the other two.
    for (const property of ['translation', 'rotation', 'scale', 'morphs'] as const) {
      const slots = bone[property].map((_, at) => skeleton.slotOf(index, property) + at);
      const size = slots.reduce(
        (most, slot) => Math.max(most, Math.abs(first.firstPose[slot]!)),
        0,
      );
      const differs = (slot: number): boolean =>
        changing.has(slot) ||
        Math.abs(first.firstPose[slot]! - second.firstPose[slot]!) > ROUNDING * size;
      if (slots.some(differs)) for (const slot of slots) differing.add(slot);
    }
  });
  return {
    rotations: among.rotations.filter((slot) => differing.has(slot)),
    numbers: among.numbers.filter((slot) => differing.has(slot)),
  };
}
