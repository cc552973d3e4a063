import {
  checkNumber,
  checkObject,
  checkString,
  checkWhole,
  describe,
  didYouMean,
  fail,
  reject,
} from '../errors.js';
import { type ListenOptions, listen } from '../stage/delivery.js';
import type { Group } from '../stage/group.js';
import { groupCoreOf } from '../stage/group-core.js';
import { Listeners } from '../stage/listeners.js';
import { type AnyStage, coreOf } from '../stage/stage.js';
import { ActorCore } from './actor-core.js';
import { refusalOf } from './decide.js';
import { isInHitStop } from './effects.js';
import type { ActorEvents, RequestResult } from './events.js';
import { framesRun, isInWindow } from './move-animation.js';
import { type Move, type MoveData, ruleNamed, rulesOf } from './moves.js';
import { checkTarget, setRules } from './reload.js';
import { type MoveOptions, meansOptions, plainRequest, toRequest } from './request.js';

/** What an actor can do. */
export interface ActorOptions<Name extends string, Target, Moves = unknown> {
  moves: Moves & Readonly<Record<Name, Move<Target, NoInfer<Name>>>>;
  /** The move that it starts in and comes back to. */
  rest: NoInfer<Name>;
  /** Its pause and speed apply to the moves. While it is paused, buffers and freezes do not age. */
  group?: Group | undefined;
}

/**
 * A character that plays one move at a time. The game asks it for moves, and it decides which may
 * interrupt which. When it has nothing else to do, it plays its `rest` move.
 *
 * @example
 * const moves = defineMoves({
 *   idle: { action: repeat(flipbook(['stand', 'breathe'], { fps: 4 })) },
 *   jab: { action: flipbook(['wind', 'hit', 'back'], { fps: 15 }), priority: 1 },
 * });
 * const stage = new Stage();
 * const hero = new Actor(stage, { image: '' }, { moves, rest: 'idle' });
 * hero.play('jab');
 * stage.advance(0.1);
 * console.log(hero.current, hero.target.image); // jab hit
 */
export class Actor<Name extends string = string, Target extends object = object, Moves = unknown> {
  /** The object that its moves play on. */
  readonly target: Target;
  /** @internal A function, because a reactive proxy would wrap an object, and break a private field. */
  readonly core: () => ActorCore;

  /** Starts the rest move. The stage keeps the actor until `dispose`. */
  constructor(
    stage: AnyStage,
    target: Target,
    options: ActorOptions<Name, NoInfer<Target>, Moves>,
  ) {
    const stageCore = coreOf('Actor', stage);
    this.target = checkObject('Actor(): target', target);
    stageCore.observer?.targeted?.(target);
    if (stageCore.isReleased(target)) fail('Actor(): the target has been destroyed.');
    const rules = rulesOf(checkObject('Actor(): options', options).moves);
    const rest = ruleNamed(rules, 'Actor(): rest', options.rest);
    const group =
      options.group === undefined
        ? undefined
        : groupCoreOf('Actor(): group', options.group, stageCore);
    checkTarget(target, rules, rest);
    const core = new ActorCore(stageCore, { handle: this, target, rules, rest, group });
    this.core = () => core;
  }

  /** The move's name. Undefined after `dispose`, or when a cancel or failure has left it with none. */
  get current(): Name | undefined {
    return this.core().state.move?.name as Name | undefined;
  }

  /** The `data` of the current move. */
  get data(): MoveData<Moves> | undefined {
    return this.core().state.move?.data as MoveData<Moves> | undefined;
  }

  /** How many frames the move has run, by its own clock. */
  get moveFrame(): number {
    return framesRun(this.core().state);
  }

  /** 0 or more: haste and slow, for this move and those after it. It changes between ticks. */
  get speed(): number {
    return this.core().state.speed;
  }

  set speed(speed: number) {
    this.core().edit().speed = checkNumber("An actor's speed", speed, 0);
    this.core().retime();
  }

  /** Whether hit-stop holds the present tick or, between ticks, the next. */
  get frozen(): boolean {
    const { state, group } = this.core();
    return state.frozen || isInHitStop(group);
  }

  /**
   * A group that stops with the actor's hit-stop and pause, and is cancelled by `dispose`.
   *
   * @example
   * const moves = { idle: { action: repeat(wait(1)) } };
   * const hero = new Actor(new Stage(), { x: 0 }, { moves, rest: 'idle' });
   * hero.effects.play(hero.target, by({ x: 24 }, 0.2, 'quadOut')); // knock-back
   */
  get effects(): Group {
    return this.core().ensureEffects();
  }

  /**
   * Asks for a move, and tells what came of that. Between ticks it is decided at once. During a
   * tick it is `pending`, and is decided at the tick's end. The options count in frames.
   *
   * @example
   * const moves = { idle: { action: repeat(wait(1)) }, hurt: { action: wait(0.2), priority: 2 } };
   * const hero = new Actor(new Stage(), {}, { moves, rest: 'idle' });
   * console.log(hero.play('hurt', { frames: 20 })); // started
   * console.log(hero.play('idle')); // refused
   */
  play(name: Name, options: MoveOptions | undefined): RequestResult;
  /** The same, with no options. `hero.play.bind(hero, 'jump')` can serve as a listener. */
  play(name: Name): RequestResult;
  play(name: Name, given?: unknown): RequestResult {
    const core = this.core();
    const options = meansOptions(given, core.target) ? given : undefined;
    return core.request(toRequest('play()', ruleNamed(core.rules, 'play()', name), options));
  }

  /**
   * Whether a request for the move would be allowed now.
   *
   * @example
   * const moves = { idle: { action: repeat(wait(1)) }, hurt: { action: wait(0.2), priority: 2 } };
   * const hero = new Actor(new Stage(), {}, { moves, rest: 'idle' });
   * hero.play('hurt');
   * console.log(hero.can('idle')); // false
   */
  can(name: Name): boolean {
    const { state, rules } = this.core();
    return !refusalOf(state, plainRequest(ruleNamed(rules, 'can()', name)));
  }

  /**
   * Marks this play of the move, until it exits. A move's `cancelOn` goes by its flags.
   *
   * @example
   * const moves = defineMoves({
   *   idle: { action: repeat(wait(1)) },
   *   jab: { action: wait(0.3), priority: 1, cancelOn: { hit: { idle: [0, 18] } } },
   * });
   * const hero = new Actor(new Stage(), {}, { moves, rest: 'idle' });
   * hero.play('jab');
   * hero.flag('hit');
   * console.log(hero.can('idle')); // true
   */
  flag(name: string): void {
    this.core().flag(checkString('flag(): name', name));
  }

  /**
   * Whether this play of the move has been marked, by `flag` or, as `hit`, by an arena.
   *
   * @example
   * const moves = { idle: { action: repeat(wait(1)) }, jab: { action: wait(0.3) } };
   * const hero = new Actor(new Stage(), {}, { moves, rest: 'idle' });
   * hero.flag('bored');
   * console.log(hero.hasFlag('bored')); // true
   * hero.play('jab');
   * console.log(hero.hasFlag('bored')); // false
   */
  hasFlag(name: string): boolean {
    return this.core().state.flags.includes(checkString('hasFlag(): name', name));
  }

  /**
   * Whether the frame on show is inside the move's window of this name. Ending the move closes it.
   *
   * @example
   * const moves = defineMoves({ guard: { action: wait(1), windows: { parry: [3, 8] } } });
   * const stage = new Stage();
   * const hero = new Actor(stage, {}, { moves, rest: 'guard' });
   * stage.advance(frames(3));
   * console.log(hero.inWindow('parry')); // true
   */
  inWindow(name: string): boolean {
    const { state, rules } = this.core();
    if (isInWindow(state, name)) return true;
    for (const { windows } of rules.values()) if (windows.has(name)) return false;
    const known = [...rules.values()].flatMap(({ windows }) => [...windows.keys()]);
    fail(`inWindow(): no move has a window ${describe(name)}.${didYouMean(String(name), known)}`);
  }

  /**
   * Hit-stop: the move stands still for the next `count` ticks of the stage. Freezes do not add up:
   * the one that ends later holds.
   *
   * @example
   * const stage = new Stage();
   * const hero = new Actor(stage, {}, { moves: { idle: { action: wait(1) } }, rest: 'idle' });
   * hero.freezeFrames(4);
   * stage.advance(frames(10));
   * console.log(hero.moveFrame); // 6
   */
  freezeFrames(count: number): void {
    this.core().freeze(checkWhole('freezeFrames(): count', count, 0));
  }

  /**
   * Swaps the actor's moves while the game runs. The present move goes on from the same frame, or
   * the actor rests if that move is gone. Moves that are refused change nothing.
   *
   * @example
   * const movesWith = (armour: number) => ({ idle: { action: wait(1), data: { armour } } });
   * const hero = new Actor(new Stage(), {}, { moves: movesWith(1), rest: 'idle' });
   * hero.setMoves(movesWith(3));
   * console.log(hero.data); // { armour: 3 }
   */
  setMoves(moves: Readonly<Record<string, Move<Target>>>): void {
    setRules(this.core(), rulesOf(moves as Record<string, Move>));
  }

  /**
   * Listens for `enter`, `exit` or `refused`. Returns a function that unsubscribes.
   *
   * @example
   * const moves = { idle: { action: repeat(wait(1)) }, jab: { action: wait(0.3) } };
   * const hero = new Actor(new Stage(), {}, { moves, rest: 'idle' });
   * hero.on('exit', ({ move, reason }) => console.log(move, reason)); // idle interrupted
   * hero.play('jab');
   */
  on<Kind extends keyof ActorEvents>(
    kind: Kind,
    listener: (event: ActorEvents<Name>[Kind]) => void,
    options?: ListenOptions,
  ): () => void {
    const { listeners, stage } = this.core();
    if (!['enter', 'exit', 'refused'].includes(kind))
      reject('on(): name', 'enter, exit or refused', kind);
    if (!listeners.has(kind)) listeners.set(kind, new Listeners());
    return listen(stage, (given) => listeners.get(kind)!.add(given), listener, options);
  }

  /**
   * Ends the move, with its cleanups and `exit` values, cancels `effects`, and leaves the stage.
   *
   * @example
   * const moves = { idle: { action: repeat(wait(1)) } };
   * const hero = new Actor(new Stage(), {}, { moves, rest: 'idle' });
   * hero.dispose();
   * console.log(hero.current); // undefined
   */
  dispose(): void {
    this.core().dispose();
  }
}

export function actorCoreOf(what: string, actor: unknown): ActorCore {
  return actor instanceof Actor ? actor.core() : reject(what, 'an Actor', actor);
}
