// How deep the tests go. `npm test` is quick, `npm run test:long` goes to depth 1, and
// `DEPTH=20 npm run test:long` makes each random search 20 times as long again.
const depth = Number(process.env.DEPTH ?? 0);
if (!Number.isInteger(depth) || depth < 0)
  throw new Error(`DEPTH must be a whole number from 0, not "${process.env.DEPTH}".`);

export const isLong = depth > 0;

/** How many cases a random search tries. */
export const runs = ({ quick, long }) => (isLong ? long * depth : quick);

/** The seeds of a random search, from 0. */
export const seeds = (counts) => Array.from({ length: runs(counts) }, (_, seed) => seed);

/** How large a costly input is. It does not grow with DEPTH, since the product has limits. */
export const size = ({ quick, long }) => (isLong ? long : quick);

/** All of a list of cases in a long run, and one in every few in a quick one. */
export const thinned = (cases, { oneIn }) =>
  isLong ? cases : cases.filter((_, index) => index % oneIn === 0);
