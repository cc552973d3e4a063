// Finds the states of the steps in a version 1 snapshot. A state does not say which step it is of,
// but each kind has a shape of its own.

const isNumber = (value) => typeof value === 'number';
const isBoolean = (value) => typeof value === 'boolean';
const isChannel = (value) => Array.isArray(value) && value.length === 9 && isBoolean(value[6]);
const ENDED = 2;

function kindOf(state) {
  const { length } = state;
  const [first, second, third] = state;
  if (isChannel(state)) return 'channel';
  if (isBoolean(first)) return 'flipbook';
  if (!isNumber(first)) return 'branches';
  if (isChannel(second)) return 'tween';
  if (isBoolean(second)) return length === 3 ? 'ensure' : 'custom';
  // A tween that has ended may be a bare number, so two branches can look like a `set`.
  if (length <= 2) return first === ENDED && Array.isArray(second) ? 'set' : 'branches';
  if (Array.isArray(second)) return length === 3 ? 'by' : 'wobble';
  if (length === 3) return isNumber(third) ? 'plainTween' : 'yoyo';
  return { 4: 'sequence', 5: 'ease', 6: 'repeat' }[length];
}

function* statesUnder(state) {
  if (!Array.isArray(state)) return;
  const kind = kindOf(state);
  yield [kind, state];
  if (kind === 'sequence' || kind === 'repeat') {
    for (const past of state[2].past ?? []) {
      yield ['past', past];
      yield* statesUnder(past[0]);
    }
    yield* statesUnder(state[3]);
  } else if (['ease', 'ensure', 'yoyo'].includes(kind)) yield* statesUnder(state.at(-1));
  else if (kind === 'branches' || kind === 'tween')
    for (const part of state) yield* statesUnder(part);
}

/** Each record of the snapshot that holds state, as [its kind, the record itself]. */
export function* statesIn({ groups, actors, animations }) {
  for (const group of groups) yield ['group', group];
  for (const actor of actors) yield ['actor', actor];
  for (const animation of animations) {
    yield ['animation', animation];
    yield* statesUnder(animation.state);
  }
}
