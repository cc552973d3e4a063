/** What a game's own callback throws. */
export class GameError extends Error {}

/**
 * Makers of the functions that a game puts into its actions. They report to `note`.
 * The stored games name these, so add to them, and never change one.
 */
export const gameCode = (note) => ({
  halfOfY: () => (target) => target.y / 2 + 1,
  always: (value) => () => value,
  ownEasing: () => (t) => t * t,
  report: () => (target) => note('call', target.x),
  nudgeY: () => (target) => note('call', target.x, target.y++),
  fail: () => () => {
    throw new GameError();
  },
  cleanup:
    (name = 'some') =>
    (_, outcome) =>
      note('cleanup', name, outcome),
  showAsLabel: () => (target, image) => (target.label = image),
  turnByX: (duration) => ({
    duration,
    start: (target) => target.x,
    update: (target, progress, start) => (target.angle = start * progress),
    stop: (_, outcome) => note('custom', outcome),
  }),
  slideZ: (duration) => ({
    duration,
    start: ({ z }) => (note('customStart'), { z }),
    update: (target, progress, start) => {
      note('customUpdate', progress);
      target.z = start.z + 10 * progress;
    },
    stop: (_, outcome) => note('custom', outcome),
  }),
});
