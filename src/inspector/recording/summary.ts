import type { ActionCore } from '../../actions/action.js';
import { Emit } from '../../actions/call.js';
import { Composite } from '../../actions/composite.js';
import { PropertyAction } from '../../actions/property-action.js';
import type { Condition } from '../../reacting/holds.js';
import { Follow } from '../../reacting/follow.js';
import { Scrub } from '../../reacting/scrub.js';
import { Until } from '../../reacting/until.js';

const MAX_STEPS_NAMED = 4;
const MAX_PROPERTIES_NAMED = 8;
const MAX_SOURCE_LENGTH = 60;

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
  if (action instanceof Scrub) yield action;
  if (action instanceof Composite) for (const step of action.steps) yield* leavesOf(step);
  // A timeline keeps its labels in an empty wait.
  else if (!action.traits.hasLabels) yield action;
}

function nameOf(step: ActionCore): string {
  if (step instanceof Emit) return `emit ${step.name}`;
  if (step instanceof Until) return nameOfCondition(step.condition);
  if (step instanceof Follow)
    return ['follow', ...step.keys.slice(0, MAX_PROPERTIES_NAMED)].join(' ');
  if (step instanceof Scrub) return `scrub ${step.key}`;
  if (!(step instanceof PropertyAction)) return step.kind;
  const { kind, keys, paths } = step.form;
  const named = keys
    .slice(0, MAX_PROPERTIES_NAMED)
    .map((key, index) => [...paths[index]!, key].join('.'));
  return [kind, ...named, ...(keys.length > named.length ? ['…'] : [])].join(' ');
}

/** A test goes by its name, or else by the start of its source. */
export function nameOfCondition(condition: Condition): string {
  if (!('test' in condition)) return `until ${condition.own ? 'own ' : ''}${condition.name}`;
  const text = condition.test.name || String(condition.test).replace(/\s+/g, ' ');
  return `until ${text.slice(0, MAX_SOURCE_LENGTH)}${text.length > MAX_SOURCE_LENGTH ? '…' : ''}`;
}

/** Anything can be thrown, and watching must not fail what it watches. */
export function describeError(error: unknown): string {
  try {
    return String(error);
  } catch {
    return 'an object';
  }
}
