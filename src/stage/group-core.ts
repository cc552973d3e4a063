import { checkNumber, checkString, fail, reject } from '../errors.js';
import { NO_GROUP_SLOT } from '../runtime/group-lines.js';
import type { Animation, PlayOptions } from './animation.js';
import type { AnimationCore } from './animation-core.js';
import { Clock } from './clock.js';
import type { Group, GroupOptions } from './group.js';
import { Pace, type PacedGroup } from './pace.js';
import { type Roster, inOrder } from './roster.js';
import type { StageServices } from './services.js';
import type { GroupSettings, LoggedGroup, SettingsLog } from './settings-log.js';

/** What a group needs of its stage. */
export interface GroupStage extends StageServices {
  readonly roster: Roster;
  readonly settingsLog: SettingsLog;
  /** The groups that have animations, their own or an inner group's. The stage holds no others. */
  readonly activeGroups: Set<GroupCore>;
  play(target: object, action: unknown, options?: PlayOptions<never>, group?: GroupCore): Animation;
}

/** Animations, each with its time before a change of pace. */
type Retimed = Map<AnimationCore, number>;

const DEFAULT_SETTINGS: GroupSettings = {
  paused: false,
  speed: 1,
  disposed: false,
  era: undefined,
};
const NO_PACE = /* @__PURE__ */ new Pace(0, 0, 1, false);

/** Above this rate a group's time grows too large to stay exact, so it is counted afresh. */
const MAX_GLIDING_RATE = 1024;
/** After this many ticks at one rate, its animations no longer allow for a rise. */
const TICKS_TO_STEADY = 30;

/**
 * The inside of a `Group`. It has a time of its own, which its animations go by, so most changes
 * of speed touch none of them.
 */
export class GroupCore implements Group, PacedGroup, LoggedGroup {
  readonly parent: GroupCore | undefined;
  /** These two hold while it is active. */
  pace: Pace = NO_PACE;
  slot: number = NO_GROUP_SLOT;
  recordedIn: number | undefined = undefined;
  private highestRate = 1;
  /** That of the animations started in it since the last tick or change of pace. */
  private startClock: Clock | undefined = undefined;
  private readonly givenId: string | undefined;
  private storedSettings = DEFAULT_SETTINGS;
  private readonly members = new Set<AnimationCore>();
  private readonly activeChildren = new Set<GroupCore>();
  readonly stage: GroupStage;
  /** `this` may be a reactive proxy, which must never get into the stage's lists. */
  readonly unwrapped = (): GroupCore => this;

  constructor(stage: GroupStage, parent: GroupCore | undefined, id: string | undefined) {
    this.stage = stage;
    this.parent = parent;
    this.givenId = id;
  }

  get id(): string | undefined {
    const { givenId } = this;
    return givenId !== undefined && this.stage.roster.named.get(givenId) === this
      ? givenId
      : undefined;
  }

  get settings(): GroupSettings {
    const { storedSettings, stage } = this.unwrapped();
    return storedSettings.era === stage.settingsLog.era ? storedSettings : DEFAULT_SETTINGS;
  }

  get state(): Group['state'] {
    return this.settings.paused ? 'paused' : 'playing';
  }

  get speed(): number {
    return this.settings.speed;
  }

  set speed(speed: number) {
    this.unwrapped().change(this.settings.paused, checkNumber("A group's speed", speed, 0));
  }

  play(target: object, action: unknown, options?: PlayOptions<never>): Animation {
    const group = this.unwrapped();
    return group.stage.play(target, action, options, group);
  }

  pause(): void {
    this.unwrapped().change(true, this.speed);
  }

  resume(): void {
    this.unwrapped().change(false, this.speed);
  }

  cancel(): void {
    const group = this.unwrapped();
    cancelAll(
      group.stage,
      group.activeTree().flatMap(({ members }) => [...members]),
    );
  }

  group(options?: GroupOptions): Group {
    const group = this.unwrapped();
    return groupFor(group.stage, group, options);
  }

  dispose(): void {
    const group = this.unwrapped();
    const { paused, speed } = group.settings;
    if (group.id !== undefined) group.store(paused, speed, true);
    group.cancel();
  }

  // Its settings

  store(paused: boolean, speed: number, disposed: boolean): void {
    const { settingsLog } = this.stage;
    settingsLog.record(this, this.storedSettings);
    this.swapSettings({ paused, speed, disposed, era: settingsLog.era });
  }

  swapSettings(settings: GroupSettings): GroupSettings {
    const { storedSettings: old, givenId } = this;
    const { named } = this.stage.roster;
    this.storedSettings = settings;
    if (old.disposed && !settings.disposed) {
      const heir = named.get(givenId!);
      named.set(givenId!, this);
      return { ...old, heir: heir instanceof GroupCore ? heir : undefined };
    }
    if (settings.disposed && this.id !== undefined) {
      if (settings.heir instanceof GroupCore) named.set(givenId!, settings.heir);
      else named.delete(givenId!);
    }
    return old;
  }

  private change(paused: boolean, speed: number): void {
    const { settings } = this;
    if (paused === settings.paused && speed === settings.speed) return;
    this.store(paused, speed, this.storedSettings.disposed);
    let retimed: Retimed | undefined;
    // Speed may change on every frame, so a group with none inside it makes no list.
    if (this.activeChildren.size > 0)
      for (const group of this.activeTree()) retimed = group.repace(retimed);
    else if (this.isActive) retimed = this.repace(retimed);
    if (!retimed) return;
    const animations = inOrder(retimed.keys());
    for (const animation of animations) animation.restartClock(retimed.get(animation)!);
    for (const animation of animations) animation.leaveLanes();
  }

  /** Follows a change of settings. Adds to `retimed` any of its animations that need new clocks. */
  private repace(retimed: Retimed | undefined): Retimed | undefined {
    const { scheduler, acting } = this.stage;
    const { pace: old, settings, parent } = this;
    const pace = Pace.of(settings, parent?.pace, old.timeAt(scheduler.now), scheduler.now);
    // While turns are taken, marks have been ranked by the old rate.
    const isMidTurn = scheduler.isTakingTurns || acting.animation !== undefined;
    if (!isMidTurn && canGlide(old) && canGlide(pace)) {
      this.glideTo(pace);
      return retimed;
    }
    retimed ??= new Map();
    for (const animation of this.members) retimed.set(animation, animation.now);
    this.setPace(Pace.of(settings, parent?.pace, 0, scheduler.now));
    return retimed;
  }

  /** Changes its rate under its animations, which only wake if they allowed for less. */
  private glideTo(pace: Pace): void {
    const { highestRate } = this;
    this.setPace(pace);
    const isStillNear = pace.rate <= highestRate && pace.rate * 8 >= highestRate;
    this.highestRate = isStillNear ? highestRate : pace.rate * 2;
    if (pace.rate > highestRate) for (const animation of this.members) animation.wake();
  }

  setPace(pace: Pace): void {
    this.pace = pace;
    this.startClock = undefined;
    this.highestRate = pace.rate;
    this.stage.lanes.groupLines.set(this.slot, pace.base, pace.anchor, pace.rate);
  }

  rateLimit(now: number): number {
    const isSteady = now - this.pace.anchor > TICKS_TO_STEADY * this.stage.scheduler.tickLength;
    if (isSteady) this.highestRate = this.pace.rate;
    return this.highestRate;
  }

  // Its animations

  get isActive(): boolean {
    return this.slot !== NO_GROUP_SLOT;
  }

  /** It and the active groups inside it, each before its children. */
  private activeTree(): GroupCore[] {
    const groups: GroupCore[] = this.isActive ? [this] : [];
    for (const group of groups) for (const child of group.activeChildren) groups.push(child);
    return groups;
  }

  /** Starts its time, and that of the groups around it, for an animation that is about to join. */
  private activate(): void {
    if (this.isActive) return;
    const { lanes, activeGroups, scheduler } = this.stage;
    const idle: GroupCore[] = [this];
    for (const { parent } of idle) if (parent && !parent.isActive) idle.push(parent);
    for (const group of idle.reverse()) {
      group.slot = lanes.groupLines.takeSlot();
      group.setPace(Pace.of(group.settings, group.parent?.pace, 0, scheduler.now));
      group.parent?.activeChildren.add(group);
      activeGroups.add(group);
    }
  }

  /** The clock of an animation that is about to join. Those that start together share one. */
  clockFromNow(): Clock {
    const { time } = this.stage.scheduler;
    this.activate();
    if (this.startClock?.anchor !== time)
      this.startClock = new Clock(this.stage, this, 'playing', 1, 0, time);
    return this.startClock;
  }

  add(animation: AnimationCore): void {
    this.activate();
    this.members.add(animation);
  }

  remove(animation: AnimationCore): void {
    this.members.delete(animation);
    if (this.members.size > 0) return;
    const { lanes, activeGroups } = this.stage;
    const emptied: GroupCore[] = [this];
    for (const group of emptied) {
      if (group.members.size > 0 || group.activeChildren.size > 0) return;
      lanes.groupLines.freeSlot(group.slot);
      group.slot = NO_GROUP_SLOT;
      activeGroups.delete(group);
      if (group.parent?.activeChildren.delete(group)) emptied.push(group.parent);
    }
  }
}

const canGlide = ({ rate }: Pace): boolean => rate > 0 && rate <= MAX_GLIDING_RATE;

export function cancelAll(stage: StageServices, animations: Iterable<AnimationCore>): void {
  stage.guard.perform(() => inOrder(animations).forEach((animation) => animation.cancel()));
}

export function groupFor(
  stage: GroupStage,
  parent: GroupCore | undefined,
  { id }: GroupOptions = {},
): GroupCore {
  const { named } = stage.roster;
  const group = new GroupCore(stage, parent, id);
  if (id === undefined) return group;
  if (!named.has(checkString('group(): id', id))) named.set(id, group);
  const known = named.get(id);
  if (known instanceof GroupCore && known.parent === parent) return known;
  fail(`group(): the id "${id}" is in use.`);
}

export function groupCoreOf(what: string, group: unknown, stage: GroupStage): GroupCore {
  const core = group instanceof GroupCore ? group.unwrapped() : reject(what, 'a group', group);
  return core.stage === stage ? core : fail(`${what} is of another stage.`);
}

export function namedGroups({ roster }: GroupStage): GroupCore[] {
  return [...roster.named.values()].filter((named) => named instanceof GroupCore);
}
