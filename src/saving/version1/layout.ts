// Works out the steps that version 1 made of an action, from the action as version 2 writes it.

import { isObject, reject } from '../../errors.js';
import { type Arrange, easingOf, splitMotion } from './parts.js';
import { Step, parallelOf, sequenceOf } from './step.js';
import { type Fields, type Written, kindOf, toUnits } from './written.js';

export const innerActionsOf = (action: Written): readonly Written[] =>
  (action.actions ?? action.parts) as Written[];

type ArrangeIn = (motion: Written, ...rest: Parameters<Arrange>) => ReturnType<Arrange>;

/**
 * Where `reverse` made a branch of a parallel start late, version 1 gave each part of the branch a
 * sequence and a wait of its own: it *spread* the branch. Written by hand, the same sequence stayed
 * whole. A live move tells the two apart, by `padding` on the wait.
 */
export class Layout {
  private readonly steps = new Map<unknown, Step>();
  private readonly motions = new Set<unknown>();
  private readonly arrange: ArrangeIn;

  constructor(arrange: ArrangeIn = (_motion, _path, entries) => entries) {
    this.arrange = arrange;
  }

  stepOf(action: unknown): Step {
    if (!isObject(action)) reject('A step', 'an action', action);
    if (!this.steps.has(action)) this.steps.set(action, this.layOut(action as Written));
    return this.steps.get(action)!;
  }

  /** Whether version 1 made parts of it. */
  isMotion(action: Written): boolean {
    this.stepOf(action);
    return this.motions.has(action);
  }

  /** For a branch of a parallel that was spread, the motion whose parts each had a sequence. */
  spreadMotionIn(branch: Written): Written | undefined {
    if (kindOf(branch) !== 'sequence') return undefined;
    const steps = innerActionsOf(branch);
    if (!steps.some((step) => step.padding === true)) return undefined;
    const motion = steps.find((step) => kindOf(step) !== 'wait');
    return motion && this.isMotion(motion) && this.stepOf(motion).kind === 'parallel'
      ? motion
      : undefined;
  }

  /** The steps that a branch of a parallel became. */
  branchesOf(branch: Written): readonly Step[] {
    const motion = this.spreadMotionIn(branch);
    if (!motion) return this.stepOf(branch).branches;
    return this.stepOf(motion).branches.map((part) =>
      sequenceOf(
        innerActionsOf(branch).map((step) => (step === motion ? part : this.stepOf(step))),
      ),
    );
  }

  private layOut(action: Written): Step {
    const kind = kindOf(action);
    // A reversed part has the shape and the contents of the part itself.
    const motion =
      kind === 'reverse'
        ? this.stepOf(action.action)
        : splitMotion(action, (path, entries) => this.arrange(action, path, entries));
    if (motion) {
      this.motions.add(action);
      return motion;
    }
    switch (kind) {
      case 'wait':
        return new Step(kind, toUnits(action.duration));
      case 'custom':
      case 'fromCocos':
        return new Step('custom', toUnits(action.duration));
      case 'call':
        return new Step(kind, 0);
      case 'emit':
        return new Step(kind, 0, { contents: [action.data] });
      case 'flipbook':
        return flipbookOf(action);
      case 'sequence':
        return sequenceOf(innerActionsOf(action).map((step) => this.stepOf(step)));
      case 'parallel':
      case 'stagger':
        return parallelOf(innerActionsOf(action).flatMap((branch) => this.branchesOf(branch)));
      default:
        return this.layOutWrapper(action);
    }
  }

  private layOutWrapper(action: Written): Step {
    const kind = kindOf(action);
    const body = this.stepOf(action.action);
    const around = (length: number, ...contents: unknown[]): Step =>
      new Step(kind!, length, { steps: [body], contents });
    switch (kind) {
      case 'repeat':
        return around(body.length * ((action.times ?? Infinity) as number), body);
      case 'yoyo':
        return around(body.length * 2, body);
      case 'speed':
        return around(Math.round(body.length / (action.factor as number)), body);
      case 'ease':
        return around(body.length, body, easingOf(action));
      case 'withTarget':
        return around(body.length + toUnits(action.delay ?? 0), body, action.target);
      case 'ensure':
        return around(body.length, action.cleanup, [body]);
    }
    reject('A step', 'an action that version 1 had', kind);
  }
}

const eventsOf = (image: Fields): readonly Fields[] => (image.events ?? []) as Fields[];

export const eventCountsOf = (flipbook: Written): number[] =>
  (flipbook.images as Fields[]).map((image) => eventsOf(image).length);

function flipbookOf(action: Written): Step {
  const images = action.images as Fields[];
  const length = images.reduce((sum, { duration }) => sum + toUnits(duration), 0);
  const listed = images.map((image) => [image.image, eventsOf(image).map(({ data }) => [data])]);
  return new Step('flipbook', length, {
    contents: [listed, action.show],
    outline: [eventCountsOf(action)],
  });
}
