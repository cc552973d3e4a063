// Ways to misread a version 1 snapshot that few games would show. The stored games are chosen so
// that each changes how several of them go on.
import { statesIn } from './v1-states.js';

const UNDEFINED = { is: 'undefined' };

/** By name, the kind of state that is misread, and the fields that it then has. */
const MISREADINGS = {
  'a loss is never deep': ['channel', (state) => ({ 5: Math.min(state[5], 1) })],
  'a loss is never final': ['channel', (state) => ({ 5: Math.abs(state[5]) })],
  'a tween took nothing': ['channel', () => ({ 6: false })],
  'a tween took everything': ['channel', () => ({ 6: true })],
  'a spring has written nothing': ['channel', ([from]) => from.length === 2 && { 8: UNDEFINED }],
  'a tween is never primed': ['tween', ([phase]) => phase === 3 && { 0: 0 }],
  'an ease swaps time and peak': [
    'ease',
    ([, time, , peak]) => Math.abs(time - peak) > 1 && { 1: peak, 3: time },
  ],
  'an ease is at its start': ['ease', ([phase]) => phase === 1 && { 1: 0 }],
  'an ease heads forwards': ['ease', () => ({ 2: 1 })],
  'a repeat was not stopped': [
    'repeat',
    ([index, , , , times]) => times === index + 1 && { 4: times + 1 },
  ],
  'no pass is forgotten': ['past', ([, count]) => ({ 1: Math.abs(count) })],
  'a flipbook is not mirrored': ['flipbook', () => ({ 0: false })],
  'nothing was rewound': ['animation', () => ({ furthest: -1 })],
  'a move is always entered': ['actor', () => ({ entered: true })],
};

export const MISREADING_NAMES = Object.keys(MISREADINGS);

/** A copy as it would be misread, with stale digests. Undefined if nothing in it would be. */
export function misread(snapshot, name) {
  const [affected, fieldsFor] = MISREADINGS[name];
  const changes = (state) =>
    Object.entries(fieldsFor(state)).some(([key, value]) => state[key] !== value);
  const statesOf = (json) =>
    [...statesIn(json)].flatMap(([kind, state]) => (kind === affected ? [state] : []));
  if (!statesOf(snapshot).some(changes)) return undefined;
  const copy = structuredClone(snapshot);
  for (const state of statesOf(copy)) Object.assign(state, fieldsFor(state));
  return copy;
}
