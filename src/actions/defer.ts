import { checkFunction, checkObject, fail } from '../errors.js';
import type { AnimationContext, Scope } from '../runtime/context.js';
import type { Host, RecycledTargets } from '../runtime/host.js';
import { DETOUR, type Mode, SEEK } from '../runtime/modes.js';
import { type LabelTime, Run, discard, resume } from '../runtime/run.js';
import { NO_TRAITS, type Traits } from '../runtime/traits.js';
import type { Undone } from '../runtime/undone.js';
import { type Action, ActionCore, asAction } from './action.js';
import { type ActionFormat, readList } from './format.js';
import { recycledToSave } from './guests-of.js';
import { TargetReference } from './with-target.js';

const TRAITS: Traits = { ...NO_TRAITS, isOpenEnded: true, forwardOnly: 'defer' };

class Defer extends ActionCore {
  readonly make: (target: never) => unknown;

  constructor(make: (target: never) => unknown) {
    super(Infinity);
    this.make = make;
  }

  get kind(): string {
    return 'defer';
  }

  override get isEndless(): boolean {
    return false;
  }

  override get traits(): Traits {
    return TRAITS;
  }

  spawn(scope: Scope): Run {
    return new DeferRun(this, scope);
  }

  reversed(): never {
    fail('A defer only plays forwards.');
  }

  override gatherChecks(): boolean {
    return false;
  }
}

/**
 * A class, so that no two are alike: whether two passes made the same action could not be told
 * after a restore, and a loop must remember the same passes with one or without.
 */
class DeferState {
  /** Both are undefined until its start is reached. */
  readonly made: ActionCore | undefined;
  readonly body: unknown;
  readonly recycled: RecycledTargets | undefined;

  constructor(made: ActionCore | undefined, body: unknown, recycled?: RecycledTargets) {
    this.recycled = recycled;
    this.made = made;
    this.body = body;
  }
}

/** Its first mark makes the action, and the rest are that action's. */
export class DeferRun extends Run<DeferState> implements Scope, Host {
  readonly action: Defer;
  readonly animation: AnimationContext;
  readonly target: object;

  made: ActionCore | undefined = undefined;
  /** The guests of that action which have been recycled since it was made. */
  recycled: RecycledTargets | undefined = undefined;
  private body: Run | undefined = undefined;
  /** Its body has been taken back by a detour, and waits to be played again. */
  private isRewound = false;
  private isDetached = false;

  constructor(action: Defer, scope: Scope) {
    super(scope);
    this.action = action;
    this.animation = scope.animation;
    this.target = scope.target;
  }

  get slope(): number | undefined {
    return this.scope.slope;
  }

  localTime(animationTime: number): number {
    return this.scope.localTime(animationTime);
  }

  catchUp(mode: Mode): void {
    this.scope.catchUp(mode);
  }

  hasLetGoOf(target: object): boolean {
    return this.recycled?.has(target) === true;
  }

  get length(): number {
    return this.body ? this.body.length : Infinity;
  }

  override get isEndless(): boolean {
    return this.body?.isEndless === true;
  }

  override get ahead(): number {
    return this.body && !this.isRewound ? this.body.ahead : 0;
  }

  override get behind(): number {
    return this.body && !this.isRewound ? Math.max(this.body.behind, 0) : -Infinity;
  }

  override cross(forward: boolean, mode: Mode): Undone {
    const { body } = this;
    if (!body) this.begin();
    else if (this.isRewound) this.isRewound = false;
    else if (forward || body.behind > -Infinity) return body.cross(forward, mode);
    else if (mode === DETOUR) this.isRewound = true;
    else this.forget(body);
    return undefined;
  }

  private begin(): void {
    const { scope, target } = this;
    const { make } = this.action;
    scope.catchUp(SEEK);
    if (this.isDetached) return;
    const made = asAction("defer(): its function's result", make(target as never));
    if (this.isDetached) return;
    made.check(target, true);
    this.made = made;
    this.body = made.spawn(this);
    this.attach();
  }

  private forget(body: Run): void {
    body.visit(discard);
    this.animation.stage.observer?.unmade?.(this);
    this.made = this.body = this.recycled = undefined;
  }

  override settle(): boolean {
    return this.body?.settle() === true;
  }

  override render(mode: Mode, isCatchUp: boolean): void {
    this.body?.render(mode, isCatchUp);
  }

  override stopLooping(): void {
    this.body?.stopLooping();
  }

  override passHolds(): boolean {
    return this.body?.passHolds() === true;
  }

  override labels(): readonly LabelTime[] {
    return this.body?.labels() ?? [];
  }

  override visit(visitor: (run: Run) => void): void {
    this.body?.visit(visitor);
    visitor(this);
  }

  override get hasLearnt(): boolean {
    return this.made !== undefined;
  }

  override attach(): void {
    if (this.made) this.animation.stage.observer?.made?.(this);
  }

  override detach(): void {
    this.animation.stage.observer?.unmade?.(this);
    this.isDetached = true;
  }

  save(): DeferState {
    return new DeferState(this.made, this.body?.save(), this.recycled);
  }

  load({ made, body, recycled }: DeferState): void {
    this.made = made;
    this.recycled = recycled;
    this.body = made && resume(made, this, body);
  }
}

/**
 * Decides late what to play. It calls `make` when its start is reached, once in each pass of a
 * repeat, and plays the action that this returns.
 *
 * @example
 * const walkHome = defer((guard: { x: number }) => to({ x: 0 }, guard.x / 100));
 * const stage = new Stage();
 * const guard = { x: 50 };
 * stage.play(guard, walkHome);
 * stage.advance(0.25);
 * console.log(guard.x); // 25
 */
export function defer<Target = unknown>(
  make: (target: Target) => Action<NoInfer<Target>>,
): Action<Target>;
/** Calls `make` when its start is reached, and plays the action that this returns. */
export function defer<Target>(make: (target: Target) => Action<Target>): Action<Target>;
export function defer(make: (target: never) => unknown): Action {
  return new Defer(checkFunction('defer(): its argument', make));
}

export const deferFormat: ActionFormat<Defer, DeferState> = {
  describe: ({ make }) => ({ make }),
  make: undefined,
  writePlace(_action, { made, body, recycled }, places) {
    if (!made) return {};
    const guests = recycledToSave(made, recycled, places);
    return {
      made,
      body: places.write(made, body),
      recycled: guests.length > 0 ? guests.map((guest) => new TargetReference(guest)) : undefined,
    };
  },
  readPlace(_action, place, places) {
    if (place.made === undefined) return new DeferState(undefined, undefined);
    const made = asAction('made', place.made);
    const guests = readList('recycled', place.recycled ?? []);
    const recycled = new Set(guests.map((guest) => checkObject('recycled', guest as object)));
    return new DeferState(made, places.read(made, place.body), recycled);
  },
};
