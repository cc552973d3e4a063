import {
  checkNumber,
  checkObject,
  checkWhole,
  describe,
  didYouMean,
  fail,
  reject,
} from '../errors.js';
import type { Engine } from '../stage/engine.js';
import { Listeners } from '../stage/listeners.js';
import { type AnyStage, engineOf } from '../stage/stage.js';
import type { ActorEvents, RequestResult } from './events.js';
import { type Move, ruleNamed, rulesOf, within } from './moves.js';
import { Performer } from './performer.js';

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
  readonly #engine: Engine;
  readonly #performer: Performer;

  /** Starts the rest move. The stage keeps the actor until `dispose`. */
  constructor(stage: AnyStage, target: Target, options: ActorOptions<Name, NoInfer<Target>>) {
    const engine = (this.#engine = engineOf('Actor', stage));
    this.target = checkObject('Actor(): target', target);
    engine.observer?.('target', target);
    if (engine.released?.has(target)) fail('Actor(): the target has been destroyed.');
    const rules = rulesOf(checkObject('Actor(): options', options).moves);
    const rest = ruleNamed(rules, 'Actor(): rest', options.rest);
    for (const { action, exit } of rules.values()) {
      action.check(target, action === rest.action);
      exit?.check(target, false);
    }
    this.#performer = new Performer(engine, target, rules, rest);
  }

  /** The move's name. Undefined after `dispose`, or when a cancel or failure has left it with none. */
  get current(): Name | undefined {
    return this.#performer.state.move?.name as Name | undefined;
  }

  /** How many frames the move has run, by its own clock. */
  get moveFrame(): number {
    return this.#performer.framesRun();
  }

  /** 0 or more: haste and slow, for this move and those after it. It changes between ticks. */
  get speed(): number {
    return this.#performer.state.speed;
  }

  set speed(speed: number) {
    this.#performer.edit().speed = checkNumber("An actor's speed", speed, 0);
    this.#performer.retime();
  }

  /** Asks for a move. Between ticks that is decided at once; during one, at its end. */
  play(name: Name): RequestResult {
    return this.#performer.request(ruleNamed(this.#performer.rules, 'play()', name));
  }

  /** Whether a request for the move would be allowed now. */
  can(name: Name): boolean {
    return !this.#performer.refusal(ruleNamed(this.#performer.rules, 'can()', name));
  }

  /** Whether the move is inside its window of this name. Ending the move closes its windows. */
  inWindow(name: string): boolean {
    const { state, rules } = this.#performer;
    // On the tick that finishes a move its windows still count; a cancel closes them at once.
    const isOpen = state.playback?.live || state.playback?.state === 'finished';
    const range = isOpen && state.move!.windows.get(name);
    if (range) return within(range, this.moveFrame);
    for (const { windows } of rules.values()) if (windows.has(name)) return false;
    const known = [...rules.values()].flatMap(({ windows }) => [...windows.keys()]);
    fail(`inWindow(): no move has a window ${describe(name)}.${didYouMean(String(name), known)}`);
  }

  /** Hit-stop: the move's clock stands for the next `count` ticks. Freezes do not add. */
  freezeFrames(count: number): void {
    const state = this.#performer.edit();
    const until = this.#engine.frame + checkWhole('freezeFrames(): count', count, 0);
    state.frozenUntil = Math.max(state.frozenUntil, until);
    this.#performer.retime();
    this.#engine.observer?.('freeze', this.#performer, count);
  }

  /** Listens for `enter`, `exit` or `refused`. Returns a function that unsubscribes. */
  on<Kind extends keyof ActorEvents>(
    kind: Kind,
    listener: (event: ActorEvents<Name>[Kind]) => void,
  ): () => void {
    const { listeners } = this.#performer;
    if (!['enter', 'exit', 'refused'].includes(kind))
      reject('on(): name', 'enter, exit or refused', kind);
    if (!listeners.has(kind)) listeners.set(kind, new Listeners());
    return listeners.get(kind)!.add(listener);
  }

  /** Ends the move, with its cleanups and `exit` values, and leaves the stage. */
  dispose(): void {
    this.#performer.dispose();
  }
}
