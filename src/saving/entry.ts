import { TweenRun } from '../actions/tween-run.js';
import type { OwedCleanup } from '../runtime/context.js';
import type { RecycledTargets } from '../runtime/host.js';
import { type PlayableAction, type Run, resume } from '../runtime/run.js';
import type { PlayOptions } from '../stage/animation.js';
import type { AnimationCore } from '../stage/animation-core.js';
import type { Clock } from '../stage/clock.js';
import { RowEntry } from './row-entry.js';

/** An animation at one moment. It stays true, and is shared by checkpoints, until the animation changes. */
export interface Entry {
  readonly animation: AnimationCore;
  readonly clock: Clock;
  readonly target: object;
  readonly action: PlayableAction;
  readonly state: unknown;
  readonly options: PlayOptions<object> | undefined;
  readonly furthest: number | undefined;
  readonly owedCleanups: readonly OwedCleanup[];
  readonly recycled: RecycledTargets | undefined;
  /** The name of something in it that cannot be saved. */
  readonly unsavable: string | undefined;
  /** Marks it while a moment that holds it is being put back. */
  isWanted: boolean;
  /** What the checksum has worked out for it. */
  hash?: unknown;
  /** For one read from a file, which is revived only once: its run, loaded already. */
  readonly resumed?: Run | undefined;
}

// What `inspect` has found in one animation's runs. A closure for each would cost a third more.
let unsavable: string | undefined;
let sharesState = false;

function inspect(run: Run): void {
  unsavable ??= run.unsavable;
  sharesState ||= run.sharesState;
}

export const savedEntryOf = (animation: AnimationCore): Entry | undefined =>
  animation.saved as Entry | undefined;

export function entryOf(animation: AnimationCore): Entry {
  const saved = savedEntryOf(animation);
  if (saved !== undefined) return saved;
  const { clock, target, root, extras } = animation;
  const isBare = !extras?.options && extras?.furthest === undefined;
  if (isBare && root instanceof TweenRun && root.isOnlyARow)
    return (animation.saved = new RowEntry(animation, root));
  unsavable = undefined;
  sharesState = false;
  root.visit(inspect);
  const entry: Entry = {
    animation,
    clock,
    target,
    action: root.action,
    state: root.save(),
    options: extras?.options,
    furthest: animation.furthest,
    owedCleanups: animation.owedCleanups,
    recycled: extras?.recycled,
    unsavable,
    isWanted: false,
    hash: undefined,
  };
  if (!sharesState) animation.saved = entry;
  return entry;
}

/** Makes the animation what it was. It is not yet on the stage, nor attached to its properties. */
export function revive(entry: Entry): AnimationCore {
  const { animation } = entry;
  const extras = animation.ensureExtras();
  animation.clock = entry.clock;
  animation.target = entry.target;
  extras.options = entry.options;
  extras.furthest = entry.furthest;
  extras.owedCleanups = entry.owedCleanups;
  extras.recycled = entry.recycled;
  extras.waiters = undefined;
  animation.root = entry.resumed ?? resume(entry.action, animation, entry.state);
  return animation;
}
