const PARTS = [
  'by',
  'colour',
  'five',
  'bezier',
  'yoyo',
  'speed',
  'onUpdate',
  'flipbooks',
  'staggers',
  'hops',
];

/**
 * Every part at once, each with an equal share of the objects. Their sums are kept apart, so that
 * a mistake in one part cannot hide behind the larger values of another.
 */
function game(parts, n) {
  const started = PARTS.map((name) => parts[name](n / PARTS.length));
  return {
    update(frame) {
      for (const part of started) part.update?.(frame);
    },
    checksum: () => started.flatMap((part) => part.checksum()),
  };
}

/**
 * Makes scenarios of parts, and of the game that joins them. A part is
 * `setup(n) -> { update?(frame), checksum() }`. `update` is the game's own code, which runs before
 * the engine's `step`; the first frame is 1.
 */
export function asScenarios(parts, step) {
  const setups = Object.entries({ ...parts, game: (n) => game(parts, n) });
  const asScenario = (setup) => (n) => {
    const { update, checksum } = setup(n);
    let frames = 0;
    return {
      frame() {
        update?.(++frames);
        step();
      },
      checksum,
    };
  };
  return Object.fromEntries(setups.map(([name, setup]) => [name, asScenario(setup)]));
}
