import { checkNumber, fail, isObject } from '../errors.js';
import type { Owner } from '../timeline/claims.js';
import type { LaneTween } from '../timeline/lane.js';
import { ENDED, Leaf, RUNNING, WAITING } from '../timeline/leaf.js';
import { type Mode, type Opening, SYNC } from '../timeline/run.js';
import { Blend } from './blend.js';
import type { Holder, Part } from './props.js';

/** An opening `from` that has written its start values and holds its claim, but has not begun. */
const PRIMED = 3;
const LOST_TO_ANOTHER_ANIMATION = -1;

/** One property of a tween under way. Snapshots store the fields in this order. */
export class Channel {
  from: unknown;
  goal: unknown;
  /** What undoing the beginning puts back. */
  prior: unknown;
  blend: Blend | undefined;
  /** What `by` steps have added since it began. */
  carried = 0;
  /** 0 while it owns the property. Above 0: lost within its own animation, the latest highest. */
  lost = 0;
  /** It took the property from its own animation, so undoing gives it back. */
  took = false;
  /** Its start value was written at `play`, so undoing stops there. */
  opening = false;
  /** The progress last written, so that one instant is written once. */
  written: number | undefined = undefined;

  constructor(from: unknown, goal: unknown, prior: unknown, blend: Blend | undefined) {
    this.from = from;
    this.goal = goal;
    this.prior = prior;
    this.blend = blend;
  }
}

/** A `to`, `from` or `fromTo` under way. It owns its properties until another takes them over. */
export class TweenRun extends Leaf<Part> implements Owner, LaneTween {
  sibling: Owner | undefined = undefined;
  row = -1;
  private holder: Holder | undefined = undefined;
  /** Dropped while the lane holds all that they would say. */
  private channels: Channel[] | undefined = undefined;

  get keys(): readonly string[] {
    return this.action.form.keys;
  }

  channelOf(key: string): Channel | undefined {
    return this.channels?.[this.keys.indexOf(key)];
  }

  owns(key: string): boolean {
    return this.keys.includes(key) && !this.channelOf(key)?.lost;
  }

  carry(key: string, change: number): void {
    this.alter(key, change, 0);
  }

  ease(progress: number): number {
    return this.action.eased(progress);
  }

  override open(why: Opening): void {
    if (this.action.form.kind === 'to' || this.phase !== WAITING) return;
    this.holder = this.action.holderIn(this.scope.target);
    const lasting = why !== 'return';
    this.channels ??= this.keys.map((key, index) => this.capture(key, index, lasting));
    if (this.phase !== WAITING) return;
    if (lasting) {
      for (const channel of this.channels) channel.opening = true;
      this.claim(PRIMED);
    }
    this.write(0, 0);
  }

  protected enter(forward: boolean): void {
    const { claims } = this.scope.host.world;
    const { phase, keys } = this;
    if (phase === PRIMED) claims.remove(this.holder!, this);
    const holder = (this.holder = this.action.holderIn(this.scope.target));
    if (!this.channels) this.channels = keys.map((key, index) => this.capture(key, index, false));
    else {
      for (const key of keys) claims.catchUp(this, holder, key);
      if (forward) for (const channel of this.channels) channel.lost = 0;
    }
    // A getter or a function of the target may have cancelled the animation.
    if (!this.scope.host.halted || this.phase === phase) this.claim(RUNNING, forward);
  }

  protected leave(forward: boolean): void {
    const { claims } = this.scope.host.world;
    const holder = this.holder!;
    if (claims.riders.size) for (const key of this.keys) claims.catchUp(this, holder, key);
    if (this.phase !== RUNNING) return;
    this.leaveLane();
    claims.remove(holder, this);
    const channels = this.channels!;
    if (forward || channels[0]!.opening) this.write(+forward, 0);
    else this.putBack();
    if (forward) return;
    this.keys.forEach((key, index) => channels[index]!.took && this.giveBack(key));
    if (!channels[0]!.opening) this.channels = undefined;
  }

  /** Reads one property, and works out where it goes from and to. */
  private capture(key: string, index: number, inherits: boolean): Channel {
    const { action, scope } = this;
    const { claims } = scope.host.world;
    const { kind } = action.form;
    const holder = this.holder!;
    const given = action.given(index);
    const loans = claims.catchUp(this, holder, key);
    if (typeof given === 'function') scope.sync(SYNC);
    const pair = kind === 'fromTo' ? (given as unknown[]) : undefined;
    const named = action.resolve(pair ? pair[1] : given, scope.target, key);
    const blend = named instanceof Blend ? named : undefined;
    let prior: unknown;
    let held: unknown;
    if (blend) {
      if (blend.oneWay && kind !== 'to') fail(`${action.label(key)}: use this value with to().`);
      const raw = loans ? action.read(holder, key) - loans : holder[key];
      held = blend.read(
        `${action.label(key)} on the target`,
        raw,
        key,
        claims.ownerOf(holder, key),
      );
      prior = isObject(raw) ? held : raw;
    } else prior = held = action.read(holder, key) - loans;

    const channel = new Channel(held, blend ? blend.goal : named, prior, blend);
    channel.carried = loans;
    if (pair) {
      const start = action.resolve(pair[0], scope.target, key);
      if (start.constructor !== named.constructor) {
        fail(`${action.label(key)} must be the same kind of value at both ends.`);
      }
      channel.from = start instanceof Blend ? start.goal : start;
    } else if (kind === 'from') {
      channel.from = channel.goal;
      const rival = inherits ? (claims.ownerOf(holder, key) as TweenRun | undefined) : undefined;
      const heir = rival?.action.form.kind === 'from' ? rival.channelOf(key) : undefined;
      channel.goal = heir && heir.blend?.constructor === blend?.constructor ? heir.goal : held;
    }
    return channel;
  }

  /** Takes its properties over from whoever owns them. */
  private claim(phase: number, beginning = true): void {
    const { host } = this.scope;
    const { claims } = host.world;
    const holder = this.holder!;
    this.phase = phase;
    claims.add(holder, this);
    if (!this.sibling) return;
    this.keys.forEach((key, index) => {
      const channel = this.channels![index]!;
      const rivals = channel.lost ? [] : this.rivals(key);
      const owner = rivals.find((rival) => rival.owns(key));
      const own = owner?.scope.host === host;
      if (beginning) channel.took = own;
      if (!owner) return;
      const latest = rivals.reduce((most, r) => Math.max(most, r.channelOf(key)?.lost ?? 0), 0);
      owner.alter(key, 0, own ? latest + 1 : LOST_TO_ANOTHER_ANIMATION);
      if (owner.channels!.every(({ lost }) => lost < 0)) claims.remove(holder, owner);
    });
  }

  private giveBack(key: string): void {
    const [latest] = this.rivals(key)
      .filter((rival) => rival.scope.host === this.scope.host)
      .flatMap((rival) => rival.channelOf(key) ?? [])
      .sort((a, b) => b.lost - a.lost);
    if (!latest || latest.lost <= 0) return;
    latest.lost = this.channelOf(key)!.lost;
    latest.written = undefined;
  }

  /** The other tweens that name this property, whether or not they still own it. */
  private rivals(key: string): TweenRun[] {
    const found: TweenRun[] = [];
    let other = this.scope.host.world.claims.owners.get(this.holder!) as TweenRun | undefined;
    for (; other; other = other.sibling as TweenRun | undefined) {
      if (other !== this && other.keys.includes(key)) found.push(other);
    }
    return found;
  }

  /** Another run changes a channel that this one owns. The lane has no room for either change. */
  private alter(key: string, carried: number, lost: number): void {
    const { host } = this.scope;
    const wasOnLane = this.leaveLane();
    const channel = this.channelOf(key)!;
    channel.carried += carried;
    channel.lost = lost;
    host.touch();
    if (wasOnLane) host.evicted(this);
  }

  override settle(): boolean {
    if (this.phase !== RUNNING || this.row >= 0) return false;
    const { action, scope } = this;
    const { host, slope } = scope;
    const channels = this.channels!;
    let plain = !!slope && !action.form.backwards;
    for (const { blend, lost, carried, from, goal } of channels) {
      plain &&= !blend && !lost && !carried && Math.abs(+from!) + Math.abs(+goal!) < 1e200;
    }
    if (!plain) return channels.some(({ lost }) => !lost);

    const { lane } = host.world;
    const origin = host.clock.anchor - scope.innerTime(host.clock.base) / slope;
    lane.add(this, this.holder!, action.form.easing.curveId, origin, action.length / slope);
    let needed = action.form.kind !== 'to';
    for (let index = 0; index < channels.length; index++) {
      const channel = channels[index]!;
      lane.setValue(this.row, index * 2, channel.from as number);
      lane.setValue(this.row, index * 2 + 1, channel.goal as number);
      channel.written = undefined;
      needed ||= channel.took;
    }
    if (!needed) this.channels = undefined;
    return false;
  }

  override leaveLane(): boolean {
    if (this.row < 0) return false;
    this.channels ??= this.channelsFromLane();
    this.scope.host.world.lane.remove(this);
    return true;
  }

  private channelsFromLane(): Channel[] {
    const { lane } = this.scope.host.world;
    return this.keys.map((_, index) => {
      const from = lane.getValue(this.row, index * 2);
      return new Channel(from, lane.getValue(this.row, index * 2 + 1), from, undefined);
    });
  }

  override render(mode: Mode): void {
    if (this.phase !== RUNNING || (this.row >= 0 && !(mode & SYNC))) return;
    this.leaveLane();
    this.write(this.action.length && this.elapsed() / this.action.length, mode);
  }

  private write(progress: number, mode: Mode): void {
    const { action, keys, phase } = this;
    const channels = this.channels!;
    const eased = action.eased(action.form.backwards ? 1 - progress : progress);
    // A setter that cancels the animation changes the phase.
    for (let index = 0; index < keys.length && this.phase === phase; index++) {
      const channel = channels[index]!;
      if (channel.lost || (mode & SYNC && channel.written === progress)) continue;
      channel.written = progress;
      const { from, goal, blend } = channel;
      const key = keys[index]!;
      if (blend) this.store(key, blend.mix(from, goal, eased, this.holder![key]), channel);
      else this.store(key, eased === 1 ? goal : +from! + (+goal! - +from!) * eased, channel);
    }
  }

  private putBack(): void {
    this.keys.forEach((key, index) => {
      const channel = this.channels![index]!;
      const { prior, blend, lost } = channel;
      if (lost || this.phase !== RUNNING) return;
      this.store(
        key,
        isObject(prior) ? blend!.mix(prior, prior, 0, this.holder![key]) : prior,
        channel,
      );
    });
  }

  private store(key: string, value: unknown, { carried }: Channel): void {
    if (typeof value === 'number') {
      if (!Number.isFinite(value + carried)) checkNumber(this.action.label(key), value + carried);
      this.holder![key] = carried ? value + carried : value;
    } else if (!isObject(value)) this.holder![key] = value;
  }

  override attach(): void {
    if (this.phase !== RUNNING && this.phase !== PRIMED) return;
    this.holder = this.action.holderIn(this.scope.target);
    const stillInTheRace = this.channels!.some(({ lost }) => lost >= 0);
    if (stillInTheRace) this.scope.host.world.claims.add(this.holder, this);
  }

  override detach(): void {
    const { claims, lane } = this.scope.host.world;
    if (this.row >= 0) lane.remove(this);
    if (this.phase === RUNNING || this.phase === PRIMED) claims.remove(this.holder!, this);
    this.phase = ENDED;
  }

  override save(): unknown {
    const channels = this.channels ?? (this.row < 0 ? [] : this.channelsFromLane());
    const state: unknown[] = [this.phase];
    for (const c of channels) {
      state.push([
        c.from,
        c.goal,
        c.prior,
        c.blend,
        c.carried,
        c.lost,
        c.took,
        c.opening,
        c.written,
      ]);
    }
    return state;
  }

  override load(state: unknown): void {
    type Saved = [unknown, unknown, unknown, Blend, number, number, boolean, boolean, number];
    const [phase, ...saved] = state as [number, ...Saved[]];
    this.phase = phase;
    if (!saved.length) return;
    this.channels = saved.map((fields) => {
      const c = new Channel(fields[0], fields[1], fields[2], fields[3]);
      [, , , , c.carried, c.lost, c.took, c.opening, c.written] = fields;
      return c;
    });
  }
}
