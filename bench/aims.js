// The lead over the fastest peer that cueframe aims for, in each mode and scenario.

const FRESH = {
  steady: 6,
  mixed: 4,
  classes: 3,
  pixi: 2,
  sequences: 5,
  churn: 4,
  create: 3,
  idle: 100,
  by: 3,
  colour: 3,
  five: 5,
  bezier: 3,
  yoyo: 4,
  speed: 4,
  onUpdate: 2,
  game: 4,
};
const SEASONED = { ...FRESH, sequences: 4, churn: 3, create: 1.5 };

export const LEADS = { fresh: FRESH, seasoned: SEASONED, minified: SEASONED, chromium: SEASONED };
