import type { ListedRun, Scope } from '../runtime/context.js';
import { inPlayOrder } from '../runtime/play-order.js';
import type { AnimationCore } from '../stage/animation-core.js';
import type { StageObserver } from '../stage/observer.js';
import { inOrder } from '../stage/roster.js';
import type { HoldKeeper, StageCore } from '../stage/stage-core.js';
import { RunList } from './run-list.js';

/** What a hold waits for. */
export type Condition =
  { readonly name: string; readonly own: boolean } | { readonly test: (target: object) => boolean };

/** A hold, as the stage's list sees it. */
export interface Listening extends ListedRun {
  readonly condition: Condition;
  /** How many events had been sent when it began to listen. Undefined while it does not. */
  listensSince: number | undefined;
  hasHeard: boolean;
}

export interface SentEvent {
  readonly name: string;
  readonly target: object;
  /** Counts the events sent, this one included. */
  readonly number: number;
}

/** An observer that is also told of holds. */
export interface HoldObserver<Hold extends Listening = Listening> extends StageObserver {
  /** It has begun to listen, or goes on after a rollback. */
  holding?(hold: Hold): void;
  /** It listens no longer. `event` is the one that is passing holds, if any is. */
  holdEnded?(hold: Hold, event: SentEvent | undefined): void;
}

/** The holds that wait for one name, by the target whose event they need. */
type Audience = Map<object, Set<Listening>>;
const ANY_TARGET = {};

export function holdsOf({ animation }: Scope): Holds {
  const stage = animation.stage as StageCore;
  return (stage.holds ??= new Holds(stage)) as Holds;
}

/** The holds that are listening on one stage. Those that wait for an event cost nothing until it comes. */
export class Holds implements HoldKeeper {
  private readonly byName = new Map<string, Audience>();
  private readonly tests = new RunList<Listening>(inPlayOrder);
  private eventCount = 0;
  /** A hold ends with the tick in which it hears, so events wait here while the tick's values are written. */
  private readonly unheard: SentEvent[] = [];
  /** The event that is passing holds. A hold that follows those listens from then. */
  private passing: SentEvent | undefined = undefined;
  private readonly stage: StageCore;

  constructor(stage: StageCore) {
    this.stage = stage;
  }

  private get observer(): HoldObserver | undefined {
    return this.stage.observer;
  }

  add(hold: Listening): void {
    if (hold.listensSince !== undefined) return;
    hold.listensSince = this.passing?.number ?? this.eventCount;
    this.observer?.holding?.(hold);
    const { condition, scope } = hold;
    if ('test' in condition) return this.tests.add(hold);
    const audience: Audience = this.byName.get(condition.name) ?? new Map();
    const target = condition.own ? scope.target : ANY_TARGET;
    audience.set(target, (audience.get(target) ?? new Set<Listening>()).add(hold));
    this.byName.set(condition.name, audience);
  }

  remove(hold: Listening): void {
    hold.listensSince = undefined;
    this.observer?.holdEnded?.(hold, this.passing);
    const { condition, scope } = hold;
    if ('test' in condition) return this.tests.remove(hold);
    const audience = this.byName.get(condition.name)!;
    const target = condition.own ? scope.target : ANY_TARGET;
    const holds = audience.get(target)!;
    holds.delete(hold);
    if (holds.size === 0) audience.delete(target);
    if (audience.size === 0) this.byName.delete(condition.name);
  }

  hear(name: string, target: object): void {
    if (this.byName.size === 0 && !this.passing) return;
    this.unheard.push({ name, target, number: ++this.eventCount });
    if (this.stage.hasSettled) this.passHeard();
  }

  passHeard(): void {
    const { unheard } = this;
    if (this.passing || unheard.length === 0) return;
    // A cleanup's own events join the end of the line.
    for (const event of unheard) {
      this.passing = event;
      this.pass(this.hearersOf(event));
    }
    this.passing = undefined;
    unheard.length = 0;
  }

  private hearersOf({ name, target, number }: SentEvent): Listening[] {
    const audience = this.byName.get(name);
    if (!audience) return [];
    const holds = [...(audience.get(ANY_TARGET) ?? []), ...(audience.get(target) ?? [])];
    return holds.filter(({ listensSince }) => listensSince! < number);
  }

  /** All are asked before any goes on, so that two which come true together tie. */
  askTests(): void {
    const holds = this.tests.inOrder();
    let passed: Listening[] | undefined;
    for (let index = 0; index < holds.length; index++) {
      if (this.isTrue(holds[index]!)) (passed ??= []).push(holds[index]!);
    }
    if (passed) this.pass(passed);
  }

  private isTrue({ condition, scope, listensSince }: Listening): boolean {
    if (listensSince === undefined || !('test' in condition)) return false;
    const { test } = condition;
    try {
      return Boolean(test(scope.target));
    } catch (error) {
      scope.animation.abort(error);
      return false;
    }
  }

  private pass(holds: readonly Listening[]): void {
    const animations = new Set<AnimationCore>();
    for (const hold of holds) {
      if (hold.listensSince === undefined) continue;
      hold.hasHeard = true;
      animations.add(hold.scope.animation as AnimationCore);
    }
    for (const animation of inOrder(animations)) animation.act(passHolds, animation);
  }
}

function passHolds(animation: AnimationCore): void {
  animation.extras?.onHeard?.(animation);
  animation.root.passHolds();
  if (animation.isLive) animation.wake();
}
