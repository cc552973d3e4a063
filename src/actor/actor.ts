import {
  checkNumber,
  checkObject,
  checkWhole,
  describe,
  didYouMean,
  fail,
  reject,
} from '../errors.js';
import { Listeners } from '../stage/listeners.js';
import { type AnyStage, coreOf } from '../stage/stage.js';
import { ActorCore } from './actor-core.js';
import { refusalOf } from './decide.js';
import type { ActorEvents, RequestResult } from './events.js';
import { type Move, ruleNamed, rulesOf, within } from './moves.js';

/** What an actor can do. */
export interface ActorOptions<Name extends string, Target> {
  moves: Readonly<Record<Name, Move<Target, NoInfer<Name>>>>;
  /** The move that it starts in and comes back to. */
  rest: NoInfer<Name>;
}

/** One character, one move at a time. */
export class Actor<Name extends string = string, Target extends object = object> {
  /** The object that its moves play on. */
  readonly target: Target;
  /** @internal A function, because a reactive proxy would wrap an object, and break a private field. */
  readonly core: () => ActorCore;

  /** Starts the rest move. The stage keeps the actor until `dispose`. */
  constructor(stage: AnyStage, target: Target, options: ActorOptions<Name, NoInfer<Target>>) {
    const stageCore = coreOf('Actor', stage);
    this.target = checkObject('Actor(): target', target);
    stageCore.observer?.targeted?.(target);
    if (stageCore.released?.has(target)) fail('Actor(): the target has been destroyed.');
    const rules = rulesOf(checkObject('Actor(): options', options).moves);
    const rest = ruleNamed(rules, 'Actor(): rest', options.rest);
    for (const { action, exit } of rules.values()) {
      action.check(target, action === rest.action);
      exit?.check(target, false);
    }
    const core = new ActorCore(stageCore, target, rules, rest);
    this.core = () => core;
  }

  /** The move's name. Undefined after `dispose`, or when a cancel or failure has left it with none. */
  get current(): Name | undefined {
    return this.core().state.move?.name as Name | undefined;
  }

  /** How many frames the move has run, by its own clock. */
  get moveFrame(): number {
    return this.core().framesRun();
  }

  /** 0 or more: haste and slow, for this move and those after it. It changes between ticks. */
  get speed(): number {
    return this.core().state.speed;
  }

  set speed(speed: number) {
    this.core().edit().speed = checkNumber("An actor's speed", speed, 0);
    this.core().retime();
  }

  /** Asks for a move. Between ticks that is decided at once; during one, at its end. */
  play(name: Name): RequestResult {
    return this.core().request(ruleNamed(this.core().rules, 'play()', name));
  }

  /** Whether a request for the move would be allowed now. */
  can(name: Name): boolean {
    return !refusalOf(this.core(), ruleNamed(this.core().rules, 'can()', name));
  }

  /** Whether the move is inside its window of this name. Ending the move closes its windows. */
  inWindow(name: string): boolean {
    const { state, rules } = this.core();
    // On the tick that finishes a move its windows still count; a cancel closes them at once.
    const isOpen = state.animation?.isLive || state.animation?.state === 'finished';
    const range = isOpen && state.move!.windows.get(name);
    if (range) return within(range, this.moveFrame);
    for (const { windows } of rules.values()) if (windows.has(name)) return false;
    const known = [...rules.values()].flatMap(({ windows }) => [...windows.keys()]);
    fail(`inWindow(): no move has a window ${describe(name)}.${didYouMean(String(name), known)}`);
  }

  /** Hit-stop: the move's clock stands for the next `count` ticks. Freezes do not add. */
  freezeFrames(count: number): void {
    this.core().freeze(checkWhole('freezeFrames(): count', count, 0));
  }

  /** Listens for `enter`, `exit` or `refused`. Returns a function that unsubscribes. */
  on<Kind extends keyof ActorEvents>(
    kind: Kind,
    listener: (event: ActorEvents<Name>[Kind]) => void,
  ): () => void {
    const { listeners } = this.core();
    if (!['enter', 'exit', 'refused'].includes(kind))
      reject('on(): name', 'enter, exit or refused', kind);
    if (!listeners.has(kind)) listeners.set(kind, new Listeners());
    return listeners.get(kind)!.add(listener);
  }

  /** Ends the move, with its cleanups and `exit` values, and leaves the stage. */
  dispose(): void {
    this.core().dispose();
  }
}
