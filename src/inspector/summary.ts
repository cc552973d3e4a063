import { Composite, type Step } from '../actions/action.js';
import { Call, Emit } from '../actions/call.js';
import { Flipbook } from '../actions/flipbook.js';
import { Part } from '../actions/part.js';
import { Wait } from '../actions/wait.js';

const MAX_STEPS_NAMED = 4;

/** Names an action by its first few steps: `to x y, wait, emit landed`. */
export function summarize(action: Step): string {
  const words: string[] = [];
  let previous: Step | undefined;
  let count = 0;
  for (const step of leavesOf(action)) {
    if (count++ === MAX_STEPS_NAMED) return `${words.join(', ')}, …`;
    // One `to` with many properties is several parts inside, and should read as it was written.
    const continues =
      step instanceof Part && previous instanceof Part && isSameCall(step, previous);
    words.push(continues ? `${words.pop()} ${propertiesOf(step)}` : nameOf(step));
    previous = step;
  }
  return words.join(', ') || 'nothing';
}

function* leavesOf(step: Step): Generator<Step> {
  if (step instanceof Composite) for (const inner of step.steps) yield* leavesOf(inner);
  else yield step;
}

function isSameCall(a: Part, b: Part): boolean {
  return (
    a.form.kind === b.form.kind && a.length === b.length && propertiesOf(a) !== propertiesOf(b)
  );
}

function propertiesOf({ form }: Part): string {
  return form.keys.map((key) => [...form.path, key].join('.')).join(' ');
}

function nameOf(step: Step): string {
  if (step instanceof Part) return `${step.form.kind} ${propertiesOf(step)}`;
  if (step instanceof Emit) return `emit ${step.name}`;
  if (step instanceof Flipbook) return 'flipbook';
  if (step instanceof Wait) return 'wait';
  return step instanceof Call ? 'call' : 'custom';
}
