import type { ActionCore } from '../actions/action.js';
import { Emit } from '../actions/call.js';
import { Composite } from '../actions/composite.js';
import { PropertyAction } from '../actions/property-action.js';

const MAX_STEPS_NAMED = 4;
const MAX_PROPERTIES_NAMED = 8;

/** Names an action by its first few steps: `to x y, wait, emit landed`. */
export function summarize(action: ActionCore): string {
  const words: string[] = [];
  for (const step of leavesOf(action)) {
    if (words.length === MAX_STEPS_NAMED) return `${words.join(', ')}, …`;
    words.push(nameOf(step));
  }
  return words.join(', ') || 'nothing';
}

function* leavesOf(action: ActionCore): Generator<ActionCore> {
  if (action instanceof Composite) for (const step of action.steps) yield* leavesOf(step);
  else yield action;
}

function nameOf(step: ActionCore): string {
  if (step instanceof Emit) return `emit ${step.name}`;
  if (!(step instanceof PropertyAction)) return step.kind;
  const { kind, keys, paths } = step.form;
  const named = keys
    .slice(0, MAX_PROPERTIES_NAMED)
    .map((key, index) => [...paths[index]!, key].join('.'));
  return [kind, ...named, ...(keys.length > named.length ? ['…'] : [])].join(' ');
}
