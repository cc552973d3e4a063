// A key puts marks in order. Each unit of time has room for three kinds of mark: of one moment,
// ends come first, then instants, then beginnings. That order also holds in the mirror, which is
// what lets a yoyo go back over the same marks.

const KEYS_PER_UNIT = 4;

/** Where a timed step ends. */
export const endKey = (time: number): number => time * KEYS_PER_UNIT - 1;

/** Where something of no length happens. It is also how far a start at `time` shifts every key. */
export const instantKey = (time: number): number => time * KEYS_PER_UNIT;

/** Where a timed step begins. */
export const beginKey = (time: number): number => time * KEYS_PER_UNIT + 1;

/** Lies before every mark of a run. */
export const KEY_BEFORE_START: number = /* @__PURE__ */ endKey(0);

/** Where a timed step begins that nothing comes before. */
export const FIRST_BEGINNING: number = /* @__PURE__ */ beginKey(0);

// `&` keeps the lowest bits of any safe integer.
export const isInstant = (key: number): boolean => (key & (KEYS_PER_UNIT - 1)) === 0;
export const isBeginning = (key: number): boolean => (key & (KEYS_PER_UNIT - 1)) === 1;

export const timeOfKey = (key: number): number => Math.floor((key + 2) / KEYS_PER_UNIT);

/** The same kind of mark as `key`, at another time. */
export const moveKey = (key: number, time: number): number =>
  key + (time - timeOfKey(key)) * KEYS_PER_UNIT;

/** The time that a clock must show for the mark to be crossed: a beginning lies just after its own. */
export const timeToReach = (key: number): number => Math.ceil(key / KEYS_PER_UNIT);
