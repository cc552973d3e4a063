import { checkPositive } from '../errors.js';
import type { Scope } from '../runtime/context.js';
import { instantKey, moveKey, timeOfKey } from '../runtime/keys.js';
import { type LabelTime, type Run, labelsIn } from '../runtime/run.js';
import { Wrapper } from '../runtime/wrapper.js';
import { type Action, type ActionCore, type Mirror, asAction } from './action.js';
import { Decorator } from './composite.js';
import type { ActionFormat } from './format.js';

export class Speed extends Decorator {
  readonly factor: number;

  constructor(body: ActionCore, factor: number) {
    super(Math.round(body.length / factor), body);
    this.factor = factor;
  }

  get kind(): string {
    return 'speed';
  }

  spawn(scope: Scope): Run {
    return new SpeedRun(this, scope, this.body);
  }

  reversed(mirror: Mirror): ActionCore {
    return new Speed(mirror(this.body), this.factor);
  }

  withSteps([body]: readonly ActionCore[]): ActionCore {
    return new Speed(body!, this.factor);
  }
}

/** Its state is its body's. */
class SpeedRun extends Wrapper<Speed, unknown> {
  get length(): number {
    return Math.round(this.inner.length / this.action.factor);
  }

  override get ahead(): number {
    return this.outerKey(this.inner.ahead);
  }

  override get behind(): number {
    return this.outerKey(this.inner.behind);
  }

  override get slope(): number | undefined {
    const { slope } = this.scope;
    return slope === undefined ? undefined : slope * this.action.factor;
  }

  override localTime(animationTime: number): number {
    return this.scope.localTime(animationTime) * this.action.factor;
  }

  override labels(): readonly LabelTime[] {
    return labelsIn(this.inner, (time) => Math.round(time / this.action.factor));
  }

  /** Scales a mark's time. A step squeezed to nothing stays inside the run. */
  private outerKey(key: number): number {
    if (!Number.isFinite(key)) return key;
    const scaled = moveKey(key, Math.round(timeOfKey(key) / this.action.factor));
    return Math.max(0, Math.min(scaled, instantKey(this.length)));
  }

  save(): unknown {
    return this.inner.save();
  }

  load(state: unknown): void {
    this.inner.load(state);
  }
}

/**
 * Plays an action `factor` times as fast. The factor must be more than 0.
 *
 * @example
 * console.log(speed(to({ x: 100 }, 1), 2).duration); // 0.5
 */
export function speed<Target>(action: Action<Target>, factor: number): Action<Target> {
  return new Speed(asAction('speed(): action', action), checkPositive('speed(): factor', factor));
}

export const speedFormat: ActionFormat<Speed> = {
  describe: ({ body, factor }) => ({ action: body, factor }),
  make: ({ action, factor }) => speed(action!, factor!),
  writePlace: ({ body }, state, places) => ({ body: places.write(body, state) }),
  readPlace: ({ body }, place, places) => places.read(body, place.body),
};
