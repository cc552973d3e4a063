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
 * Finds whose `hit` boxes meet whose `hurt` boxes, once a tick, after `onTick` and before the actors
 * decide. `new Arena<typeof hero>(stage)` gives its events the types of that actor.
 *
 * @example
 * const arena = new Arena(stage);
 * arena.add(hero, { team: 'heroes' });
 * arena.on('hit', ({ victim, data }) => victim.play('hurt', { frames: data.stun }));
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

  /** Adds an actor whose target has `x` and `y`, or changes its team. It leaves when it is disposed of. */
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

  /** Takes an actor out, if it is in. */
  remove(actor: Fighter): void {
    const { arena, arenas } = this.core();
    arenas.remove(arena, this.actorOfStage('remove', actor));
  }

  /** Whether the actor is in this arena. */
  has(actor: Fighter): boolean {
    const core = this.actorOfStage('has', actor);
    return !core.state.disposed && this.core().arena.members.has(core);
  }

  /**
   * The actor's boxes of one kind that are there now, in the world.
   *
   * @example
   * for (const { x, y, w, h } of arena.boxes(hero, 'hit')) context.strokeRect(x, y, w, h);
   */
  boxes(actor: Fighter, kind: string): Rect[] {
    return boxesInWorld(this.actorOfStage('boxes', actor), checkString('boxes(): kind', kind));
  }

  /** Listens for `hit`. Returns a function that unsubscribes. */
  on(name: 'hit', listener: (event: Hit<Fighter>) => void, options?: ListenOptions): () => void {
    const { arena, arenas } = this.core();
    if (name !== 'hit') reject('on(): name', '"hit"', name);
    const subscribe = (given: (event: Hit<Fighter>) => void): (() => void) =>
      arena.listeners.add(given as (event: object) => void);
    return listen(arenas.stage, subscribe, listener, options);
  }

  /** Takes every actor out, and leaves the stage. The actors play on. */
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
