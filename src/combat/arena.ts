import { type Actor, actorCoreOf } from '../actor/actor.js';
import type { ActorCore } from '../actor/actor-core.js';
import { checkFields } from '../actor/fields.js';
import { checkNumber, checkString, fail, reject } from '../errors.js';
import { type ListenOptions, listen } from '../stage/delivery.js';
import { type AnyStage, coreOf } from '../stage/stage.js';
import { ArenaCore, type Arenas, arenasOf, checkTeam } from './arenas.js';
import type { Rect } from './rect.js';
import { boxesInWorld } from './world-boxes.js';

/** The `data` of an actor's moves. Where the compiler does not know that, it is taken for numbers. */
export type HitData<Fighter extends Actor> = unknown extends Fighter['data']
  ? Readonly<Record<string, number>>
  : NonNullable<Fighter['data']>;

/** One move's `hit` box has met another's `hurt` box. */
export interface Hit<Fighter extends Actor = Actor> {
  readonly attacker: Fighter;
  readonly victim: Fighter;
  /** The attacker's move, and its `data`. Give `data` to each move that has a `hit` box. */
  readonly move: NonNullable<Fighter['current']>;
  readonly data: HitData<Fighter>;
  /** The `strike` of the box. */
  readonly strike: number;
  /** The two boxes, in the world. */
  readonly hitBox: Rect;
  readonly hurtBox: Rect;
  /** The stage's frame on which the boxes met. */
  readonly frame: number;
  /** True if the same hit was already delivered on this frame, before a rollback. */
  readonly replayed: boolean;
}

/** How an actor takes part in an arena. */
export interface MemberOptions {
  /** Those of one team do not hit each other. With none, it hits everyone else. */
  team?: string | number | undefined;
}

/**
 * Finds whose `hit` boxes meet whose `hurt` boxes, once a tick, after `onTick` and before the
 * actors decide. `new Arena<typeof hero>(stage)` gives its events the types of that actor.
 *
 * @example
 * const box = { x: 0, y: 0, w: 16, h: 16 };
 * const stage = new Stage();
 * function fighter(boxes: Boxes) {
 *   const moves = { idle: { action: repeat(wait(1)), boxes } };
 *   return new Actor(stage, { x: 0, y: 0 }, { moves, rest: 'idle' });
 * }
 * const arena = new Arena(stage);
 * arena.add(fighter({ hit: [box] }));
 * arena.add(fighter({ hurt: [box] }));
 * arena.on('hit', ({ move, frame }) => console.log(move, frame)); // idle 1
 * stage.step();
 */
export class Arena<Fighter extends Actor = Actor> {
  /** A function, because a reactive proxy would wrap an object, and break a private field. */
  private readonly core: () => { arena: ArenaCore; arenas: Arenas };

  /** The stage keeps the arena until `dispose`. */
  constructor(stage: AnyStage) {
    const core = { arena: new ArenaCore(), arenas: arenasOf(coreOf('Arena', stage)) };
    core.arenas.open(core.arena);
    this.core = () => core;
  }

  /**
   * Adds an actor whose target has `x` and `y`, or changes its team. Actors of one team do not hit
   * each other. An actor leaves when it is disposed of.
   *
   * @example
   * const stage = new Stage();
   * const moves = { idle: { action: repeat(wait(1)) } };
   * const hero = new Actor(stage, { x: 0, y: 0 }, { moves, rest: 'idle' });
   * new Arena(stage).add(hero, { team: 'heroes' });
   */
  add(actor: Fighter, options: MemberOptions = {}): void {
    const { arena, arenas } = this.core();
    const core = this.actorOfStage('add', actor);
    const team = checkTeam('add(): team', checkFields('add(): options', options, ['team']).team);
    if (core.state.disposed) fail('add(): the actor has been disposed of.');
    const { x, y } = core.target as Partial<Rect>;
    checkNumber("add(): the target's x", x);
    checkNumber("add(): the target's y", y);
    arenas.add(arena, core, team);
  }

  /**
   * Takes an actor out, if it is in.
   *
   * @example
   * const stage = new Stage();
   * const moves = { idle: { action: repeat(wait(1)) } };
   * const hero = new Actor(stage, { x: 0, y: 0 }, { moves, rest: 'idle' });
   * const arena = new Arena(stage);
   * arena.add(hero);
   * arena.remove(hero);
   * console.log(arena.has(hero)); // false
   */
  remove(actor: Fighter): void {
    const { arena, arenas } = this.core();
    arenas.remove(arena, this.actorOfStage('remove', actor));
  }

  /**
   * Whether the actor is in this arena.
   *
   * @example
   * const stage = new Stage();
   * const moves = { idle: { action: repeat(wait(1)) } };
   * const hero = new Actor(stage, { x: 0, y: 0 }, { moves, rest: 'idle' });
   * const arena = new Arena(stage);
   * arena.add(hero);
   * console.log(arena.has(hero)); // true
   */
  has(actor: Fighter): boolean {
    const core = this.actorOfStage('has', actor);
    return !core.state.disposed && this.core().arena.members.has(core);
  }

  /**
   * The actor's boxes of one kind that are there now, for drawing. They are placed in the world, in
   * the units of the target's `x` and `y`.
   *
   * @example
   * const stage = new Stage();
   * const moves = { idle: { action: wait(1), boxes: { hurt: [{ x: -8, y: 0, w: 16, h: 32 }] } } };
   * const hero = new Actor(stage, { x: 100, y: 0 }, { moves, rest: 'idle' });
   * const arena = new Arena(stage);
   * arena.add(hero);
   * console.log(arena.boxes(hero, 'hurt')); // [ { x: 92, y: 0, w: 16, h: 32 } ]
   */
  boxes(actor: Fighter, kind: string): Rect[] {
    return boxesInWorld(this.actorOfStage('boxes', actor), checkString('boxes(): kind', kind));
  }

  /**
   * Listens for `hit`. Returns a function that unsubscribes.
   *
   * @example
   * const arena = new Arena(new Stage());
   * arena.on('hit', ({ attacker, victim }) => {
   *   victim.play('hurt', { frames: 20 });
   *   attacker.freezeFrames(4);
   * });
   */
  on(name: 'hit', listener: (event: Hit<Fighter>) => void, options?: ListenOptions): () => void {
    const { arena, arenas } = this.core();
    if (name !== 'hit') reject('on(): name', '"hit"', name);
    const subscribe = (given: (event: Hit<Fighter>) => void): (() => void) =>
      arena.listeners.add(given as (event: object) => void);
    return listen(arenas.stage, subscribe, listener, options);
  }

  /**
   * Takes every actor out, and leaves the stage. The actors play on.
   *
   * @example
   * const stage = new Stage();
   * const moves = { idle: { action: repeat(wait(1)) } };
   * const hero = new Actor(stage, { x: 0, y: 0 }, { moves, rest: 'idle' });
   * const arena = new Arena(stage);
   * arena.add(hero);
   * arena.dispose();
   * console.log(arena.has(hero), hero.current); // false idle
   */
  dispose(): void {
    const { arena, arenas } = this.core();
    arenas.close(arena);
  }

  private actorOfStage(method: string, actor: Fighter): ActorCore {
    const core = actorCoreOf(`${method}(): actor`, actor);
    if (core.stage === this.core().arenas.stage) return core;
    fail(`${method}(): the actor is of another stage.`);
  }
}
