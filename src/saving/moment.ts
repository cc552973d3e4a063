import { type Cast, castOf } from '../actor/cast.js';
import type { ActorState, Performer } from '../actor/performer.js';
import { fail } from '../errors.js';
import type { PlayOptions } from '../stage/animation.js';
import type { Clock } from '../stage/clock.js';
import type { Engine } from '../stage/engine.js';
import type { GroupSettings, PlayGroup } from '../stage/group.js';
import type { Playback } from '../stage/playback.js';
import { type AnyStage, engineOf } from '../stage/stage.js';
import { type Owed, type Plan, type Run, resume } from '../timeline/run.js';

/** An animation at one moment. It stays true, and is shared by checkpoints, until a mark is crossed. */
export interface Entry {
  readonly playback: Playback;
  readonly clock: Clock;
  readonly target: object;
  readonly action: Plan;
  readonly state: unknown;
  readonly options: PlayOptions<object> | undefined;
  readonly furthest: number;
  readonly owed: readonly Owed[];
  /** The name of something in it that cannot be saved. */
  readonly unsavable: string | undefined;
  /** The last moment put back that held it. */
  keptBy: Moment | undefined;
}

/** A whole stage between two ticks: what checkpoints hold, and what snapshots are written from. */
export interface Moment {
  readonly engine: Engine;
  readonly frame: number;
  readonly time: number;
  readonly speed: number;
  readonly nextOrder: number;
  readonly entries: readonly Entry[];
  readonly groupSettings: ReadonlyMap<PlayGroup, GroupSettings>;
  readonly performers: readonly Performer[];
  /** One for each performer. */
  readonly states: readonly Readonly<ActorState>[];
  readonly pending: readonly Performer[];
}

export function engineBetweenTicks(what: string, stage: AnyStage): Engine {
  const engine = engineOf(what, stage);
  if (engine.nesting)
    fail(`${what}() cannot run inside a tick or a callback. Call it between ticks.`);
  return engine;
}

function entryOf(playback: Playback): Entry {
  const { clock, target, root } = playback;
  const { options, furthest, owed } = playback.rewinds;
  let unsavable: string | undefined;
  root.visit((run: Run & { unsavable?: string }) => (unsavable ??= run.unsavable));
  const [action, state] = [root.action, root.save()];
  return {
    playback,
    clock,
    target,
    action,
    state,
    options,
    furthest,
    owed,
    unsavable,
    keptBy: undefined,
  };
}

export function capture(engine: Engine, speed: number): Moment {
  const cast = engine.cast as Cast | undefined;
  const entries: Entry[] = [];
  for (const playback of engine.roster.all) {
    if (playback.live) entries.push((playback.rewinds.saved ??= entryOf(playback)) as Entry);
  }
  const performers = cast?.all() ?? [];
  return {
    engine,
    frame: engine.frame,
    time: engine.scheduler.time,
    speed,
    nextOrder: engine.roster.nextOrder,
    entries,
    groupSettings: new Map(engine.groupSettings),
    performers,
    states: performers.map((performer) => performer.save()),
    pending: [...(cast?.pending ?? [])],
  };
}

/** Like `capture`, but refuses by name what could not be put back. */
export function captureAll(what: string, stage: AnyStage): Moment {
  const engine = engineBetweenTicks(what, stage);
  for (const { name } of engine.scripts) {
    fail(
      `${what}(): the running script "${name || 'anonymous'}" cannot be saved. Let it end, or cancel it.`,
    );
  }
  const moment = capture(engine, stage.speed);
  for (const { unsavable } of moment.entries) {
    if (unsavable)
      fail(`${what}(): a running ${unsavable} action keeps state that cannot be saved.`);
  }
  return moment;
}

/** Makes a moment the present. It cannot fail, runs none of the user's code and touches no target. */
export function putBack(stage: AnyStage, moment: Moment): void {
  const { engine, entries } = moment;
  const { roster, scheduler } = engine;
  for (const script of engine.scripts) script.close('cancelled');

  // An animation that has crossed no mark since is left exactly as it is.
  for (const entry of entries) entry.keptBy = moment;
  const dropped = roster.all.filter(
    (playback) => playback.live && (playback.extras?.saved as Entry | undefined)?.keptBy !== moment,
  );
  for (const playback of dropped) playback.drop('cancelled', false);

  stage.speed = moment.speed;
  scheduler.time = scheduler.now = moment.time;
  engine.groupSettings = new Map(moment.groupSettings);
  engine.frame = moment.frame;
  engine.dispatcher.jumpTo(moment.frame);
  const revived: Playback[] = [];
  const all: Playback[] = [];
  for (const entry of entries) {
    entry.keptBy = undefined;
    if (!entry.playback.live && !engine.released?.has(entry.target)) revived.push(revive(entry));
    all.push(entry.playback);
  }
  roster.all = all;
  roster.nextOrder = moment.nextOrder;
  for (const playback of dropped) if (!playback.live) playback.close();
  attachLater(engine, revived);
  if (engine.cast || moment.performers.length) putBackActors(castOf(engine), moment);
  engine.observer?.('rewrite', engine);
}

/** It does not count as unchanged since `entry`: it wakes now, and `entry` is shared across frames. */
function revive(entry: Entry): Playback {
  const { playback, clock } = entry;
  const { rewinds } = playback;
  playback.clock = clock;
  playback.target = entry.target;
  playback.root = resume(entry.action, playback, entry.state);
  rewinds.options = entry.options;
  rewinds.furthest = entry.furthest;
  rewinds.owed = entry.owed;
  rewinds.waiters = [];
  clock.engine.roster.add(playback);
  if (!clock.stopped) clock.engine.scheduler.wake(playback);
  return playback;
}

/** The revived runs that wait to find their properties again, by stage. */
const detached = new WeakMap<Engine, [Playback, Run][]>();

/** Finding a nested property reads the target, so it waits until the game has put its own back. */
function attachLater(engine: Engine, playbacks: Playback[]): void {
  const isCurrent = ([playback, root]: [Playback, Run]): boolean => playback.root === root;
  const waiting = detached.get(engine)?.filter(isCurrent) ?? [];
  for (const playback of playbacks) waiting.push([playback, playback.root]);
  detached.set(engine, waiting);
  engine.reattach = () => {
    engine.reattach = undefined;
    detached.delete(engine);
    // A failure runs the game's callbacks, which must find all the others attached.
    const failures: [Playback, unknown][] = [];
    for (const [playback, root] of waiting) {
      try {
        root.visit((run) => run.attach());
      } catch (error) {
        failures.push([playback, error]);
      }
    }
    for (const [playback, error] of failures) playback.abort(error);
  };
}

function putBackActors(cast: Cast, { engine, performers, states, pending }: Moment): void {
  const exists = ({ target }: Performer): boolean => !engine.released?.has(target);
  if (cast.all() !== performers) {
    for (const performer of cast.all()) {
      Object.assign(performer.edit(), {
        disposed: true,
        move: undefined,
        playback: undefined,
        entered: false,
        buffered: undefined,
      });
      cast.remove(performer);
    }
    for (const performer of performers) if (exists(performer)) cast.add(performer);
  }
  performers.forEach((performer, index) => {
    if (exists(performer)) performer.load(states[index]!);
  });
  cast.pending = new Set(pending.filter(exists));
}
