import { checkObject } from '../errors.js';
import type { Borrower, Scope } from '../runtime/context.js';
import { type Host, hostOf } from '../runtime/host.js';
import { instantKey } from '../runtime/keys.js';
import type { Mode } from '../runtime/modes.js';
import {
  type LabelTime,
  type Opening,
  type Run,
  detachAtEnd,
  discard,
  labelsIn,
} from '../runtime/run.js';
import { Comparable, sameState } from '../runtime/state.js';
import { NO_TRAITS, type Traits, joinTraits } from '../runtime/traits.js';
import { isInEndlessLoop } from '../runtime/repeat-run.js';
import type { Undone } from '../runtime/undone.js';
import { Wrapper } from '../runtime/wrapper.js';
import { UNITS_PER_SECOND, toUnits } from '../time.js';
import { type Action, type ActionCore, type Checks, type Mirror, asAction } from './action.js';
import { Decorator } from './composite.js';
import { type ActionFormat, readTime, toSeconds } from './format.js';
import { Sequence } from './sequence.js';
import { Wait, WaitRun } from './wait.js';

/** Stands in for a target that was released before the action was saved. */
export const GONE: object = {};

/** The target of a `withTarget` in a description, where it must have a name. */
export class TargetReference {
  readonly target: object;

  constructor(target: object) {
    this.target = target;
  }
}

/** What is left of a hold in an endless loop, which without it might take no time at all. */
const ONE_FRAME = UNITS_PER_SECOND / 60;

const TRAITS: Traits = { ...NO_TRAITS, hasOtherTargets: true };

/** The body's checks are for another target. All that counts is whether it runs the game's code. */
const DISCARDED: Checks = { has: () => true, set() {} };

export class WithTarget extends Decorator {
  readonly target: object;
  /** Set on one of a `stagger`'s parts, which stands alone: when it starts, in units. */
  readonly delay: number | undefined;

  constructor(body: ActionCore, target: object, delay: number | undefined) {
    super(body.length + (delay ?? 0), body);
    this.target = target;
    this.delay = delay;
    this.allTraits = joinTraits(this.allTraits, TRAITS);
  }

  get kind(): string {
    return 'withTarget';
  }

  spawn(scope: Scope): Run {
    return new WithTargetRun(this, scope);
  }

  override check(_target: object, first: boolean): void {
    if (this.target !== GONE) this.body.check(this.target, first);
  }

  override gatherChecks(checks: Checks): boolean {
    checks.set(this, this);
    return this.body.gatherChecks(DISCARDED);
  }

  reversed(mirror: Mirror): ActionCore {
    const { delay } = this;
    const part = new WithTarget(mirror(this.body), this.target, delay === undefined ? delay : 0);
    return delay ? new Sequence([part, new Wait(delay)]) : part;
  }

  withSteps([body]: readonly ActionCore[]): ActionCore {
    return new Sequence([new Wait(this.delay ?? 0), body!]);
  }
}

/** The target that a state is about, and who knows whether it has been released since. */
interface Origin {
  readonly stage: { isReleased(target: object): boolean };
  readonly target: object;
}

class WithTargetState extends Comparable {
  /** How long the body is to last, which is all that is left of it once the target is released. */
  readonly bodyLength: number;
  readonly isDropped: boolean;
  readonly body: unknown;
  private readonly origin: Origin;

  constructor(bodyLength: number, isDropped: boolean, body: unknown, origin: Origin) {
    super();
    this.bodyLength = bodyLength;
    this.isDropped = isDropped;
    this.body = body;
    this.origin = origin;
  }

  private get isReleased(): boolean {
    return this.origin.stage.isReleased(this.origin.target);
  }

  /** A snapshot leaves out a released body. A loop must count its passes alike with it or without. */
  equals(other: this): boolean {
    if (this.bodyLength !== other.bodyLength) return false;
    if (this.isReleased || other.isReleased) return true;
    return (
      this.isDropped === other.isDropped && (this.isDropped || sameState(this.body, other.body))
    );
  }
}

class WithTargetRun extends Wrapper<WithTarget, WithTargetState> implements Borrower {
  private readonly delay: number;
  private readonly host: Host;
  /** It is among the target's borrowers, to be told if that is released. */
  private isListed = false;
  /** The body, from when it is dropped until its cleanups have run. */
  private dropped: Run | undefined = undefined;

  constructor(action: WithTarget, scope: Scope) {
    super(action, scope, action.body, action.target);
    this.delay = action.delay ?? 0;
    this.host = hostOf(scope);
    const { observer, claims } = this.animation.stage;
    observer?.targeted?.(this.target);
    claims.noteTarget(this.target);
    if (!this.isLetGo) return;
    // With no marks, as after a restore. Nothing around it has read its keys yet.
    if (!action.traits.isOpenEnded)
      this.inner = new Remains(this, this.inner.length, Infinity, -Infinity);
    else if (!action.isEndless)
      this.inner = new Remains(this, isInEndlessLoop(scope) ? ONE_FRAME : 0, Infinity, -Infinity);
  }

  get length(): number {
    return this.delay + this.inner.length;
  }

  override get ahead(): number {
    return instantKey(this.delay) + this.inner.ahead;
  }

  override get behind(): number {
    return instantKey(this.delay) + this.inner.behind;
  }

  override localTime(animationTime: number): number {
    return this.scope.localTime(animationTime) - this.delay;
  }

  override labels(): readonly LabelTime[] {
    return labelsIn(this.inner, (time) => this.delay + time);
  }

  /** If each of a stagger's n parts caught up all the others, it would take n² writes. */
  override catchUp(mode: Mode): void {
    if (this.action.delay === undefined) super.catchUp(mode);
    else this.render(mode, true);
  }

  /** The target has been released or recycled. */
  private get isLetGo(): boolean {
    const { target, animation } = this;
    return target === GONE || animation.stage.isReleased(target) || this.host.hasLetGoOf(target);
  }

  /** The body's end depends on a hold or a `defer` that is still to come. */
  private get isEndUnknown(): boolean {
    return this.inner.length === Infinity && !(this.inner.isEndless && this.action.isEndless);
  }

  /** How long the body lasts if it is dropped now. Nothing is left to pass its holds. */
  private lengthOfRemains(): number {
    return this.isEndUnknown ? this.elapsed() : this.inner.length;
  }

  private elapsed(): number {
    return Math.max(0, Math.round(this.localTime(this.animation.now)));
  }

  /** Once the target is let go the body is only a wait, and the rest plays on. True until then. */
  private keepsBody(): boolean {
    if (!(this.inner instanceof Remains) && !this.isLetGo) return true;
    this.dropBody();
    this.cleanUp();
    return false;
  }

  private dropBody(): void {
    const { inner } = this;
    if (inner instanceof Remains) return;
    this.inner = new Remains(this, this.lengthOfRemains(), inner.ahead, inner.behind);
    this.dropped = inner;
    inner.visit(detachAtEnd);
  }

  override cleanUp(): void {
    const { dropped } = this;
    this.dropped = undefined;
    dropped?.visit((run) => run.cleanUp('cancelled'));
  }

  letGo(): void {
    if (!this.isLetGo) return;
    this.inner.visit((run) => run.leaveLane());
    this.animation.wake();
    // The body may be half-way over a mark.
    this.animation.act((run) => run.endPart(), this);
  }

  private endPart(): void {
    if (!this.isListed) return;
    const { length, isEndUnknown } = this;
    this.dropBody();
    // Cleanups wait for the animation's turn. But an object that is used again cannot wait for
    // that, and nor can the steps after a hold.
    if (isEndUnknown || this.host.hasLetGoOf(this.target)) this.cleanUp();
    // A mark left over from the body would give the animation a turn that a restored one lacks.
    if (this.length !== length) this.animation.refresh();
    else this.animation.refreshAtSettling();
  }

  private joinBorrowers(): void {
    if (this.isListed) return;
    const { borrowers } = this.animation.stage;
    const others = borrowers.get(this.target);
    if (others) others.add(this);
    else borrowers.set(this.target, new Set([this]));
    this.isListed = true;
  }

  override attach(): void {
    this.joinBorrowers();
  }

  override refresh(): void {
    if (!this.keepsBody()) this.inner = new Remains(this, this.inner.length, Infinity, -Infinity);
  }

  override open(why: Opening): void {
    if (!this.keepsBody()) return;
    this.joinBorrowers();
    super.open(why === 'play' && this.delay ? 'delayed' : why);
  }

  override cross(forward: boolean, mode: Mode): Undone {
    if (this.keepsBody()) this.joinBorrowers();
    return super.cross(forward, mode);
  }

  override settle(): boolean {
    if (!this.keepsBody()) return false;
    this.joinBorrowers();
    return super.settle();
  }

  override render(mode: Mode, isCatchUp: boolean): void {
    if (this.keepsBody()) super.render(mode, isCatchUp);
  }

  override detach(ending: boolean): void {
    // Nothing that a rollback or restore has thrown away may call the game afterwards.
    if (!ending) this.dropped = undefined;
    if (this.isListed) this.animation.stage.borrowers.get(this.target)?.delete(this);
    this.isListed = false;
  }

  save(): WithTargetState {
    const { inner, target } = this;
    const origin = { stage: this.animation.stage, target };
    // A body that is yet to be dropped is saved as if it had been, since a restore drops it.
    if (this.isLetGo) return new WithTargetState(this.lengthOfRemains(), true, undefined, origin);
    return new WithTargetState(inner.length, inner instanceof Remains, inner.save(), origin);
  }

  load(state: WithTargetState): void {
    if (!state.isDropped && !this.isLetGo) return this.inner.load(state.body);
    const wasHolding = state.bodyLength === Infinity && !this.action.isEndless;
    const length = wasHolding ? this.elapsed() : state.bodyLength;
    this.inner.visit(discard);
    this.inner = new Remains(this, length, Infinity, -Infinity);
  }
}

/** A wait in place of a dropped run. It keeps the two keys that outer runs may have cached. */
class Remains extends WaitRun {
  private keyAhead: number;
  private keyBehind: number;

  constructor(scope: Scope, length: number, keyAhead: number, keyBehind: number) {
    super(new Wait(length), scope);
    this.keyAhead = keyAhead;
    this.keyBehind = keyBehind;
  }

  override get ahead(): number {
    return this.keyAhead;
  }

  override get behind(): number {
    return this.keyBehind;
  }

  override cross(forward: boolean): Undone {
    if (forward) this.keyAhead = Infinity;
    else this.keyBehind = -Infinity;
    return undefined;
  }
}

/**
 * Plays an action on `other`, as a step of an animation that has a different target.
 *
 * @example
 * const stage = new Stage();
 * const [lever, door] = [{ angle: 0 }, { y: 0 }];
 * stage.play(lever, sequence(to({ angle: 45 }, 0.5), withTarget(door, to({ y: 80 }, 0.5))));
 * stage.advance(1);
 * console.log(door.y); // 80
 */
export function withTarget<Other extends object>(
  other: Other,
  action: Action<NoInfer<Other>>,
): Action {
  checkObject('withTarget(): target', other);
  return new WithTarget(asAction('withTarget(): action', action), other, undefined);
}

export const withTargetFormat: ActionFormat<WithTarget, WithTargetState> = {
  describe: ({ target, body, delay }) => ({
    target: new TargetReference(target),
    action: body,
    delay: delay === undefined ? delay : toSeconds(delay),
  }),
  make: ({ target, action, delay }) =>
    new WithTarget(
      asAction('withTarget(): action', action),
      checkObject('withTarget(): target', target === null ? GONE : target!),
      delay === undefined ? delay : toUnits('withTarget(): delay', delay),
    ),
  writePlace({ target, body }, state, places) {
    const duration = state.bodyLength === body.length ? undefined : toSeconds(state.bodyLength);
    if (state.isDropped || places.isReleased(target)) return { released: true, duration };
    return { duration, body: places.write(body, state.body) };
  },
  readPlace({ body, target }, place, places) {
    const isDropped = place.released === true;
    const length =
      place.duration === undefined ? body.length : readTime('duration', place.duration);
    return new WithTargetState(
      length,
      isDropped,
      isDropped ? undefined : places.read(body, place.body),
      { stage: places, target },
    );
  },
};
