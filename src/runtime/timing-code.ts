// One whole number tells how a row's progress is found: it has the row's curve in its low byte, and
// its group's slot above. A curve is the number of a named easing, or `OWN_CURVE`.

/** Its owner has the easing. */
export const OWN_CURVE = 254;

/** The code of a row that is not written. */
export const STILL = 255;

export const timingOf = (curveId: number | undefined, groupSlot: number): number =>
  (curveId ?? OWN_CURVE) | (groupSlot << 8);
