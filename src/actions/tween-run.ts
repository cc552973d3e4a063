import { checkNumber, isObject } from '../errors.js';
import type { Claims, Owner } from '../timeline/claims.js';
import type { LaneTween } from '../timeline/lane.js';
import { ENDED, Leaf, RUNNING, WAITING } from '../timeline/leaf.js';
import { type Mode, type Opening, SYNC, type Scope } from '../timeline/run.js';
import { capture } from './capture.js';
import { Channel } from './channel.js';
import type { Holder, Part } from './part.js';

/** An opening `from` that has written its start values and holds its claim, but has not begun. */
const PRIMED = 3;
const LOST_TO_ANOTHER_ANIMATION = -1;

type Starts = readonly [number, number];
const isStarts = (known: readonly unknown[]): known is Starts => typeof known[0] === 'number';

/** With the bound on an easing's result, this keeps what the lane computes finite. */
const isModest = (value: unknown): value is number =>
  typeof value === 'number' && Math.abs(value) < 1e200;

const fitsLane = ({ blend, lost, carried, from, goal }: Channel): boolean =>
  !blend && !lost && !carried && isModest(from) && isModest(goal);

/** A `to`, `from` or `fromTo` under way. It owns its properties until another takes them over. */
export class TweenRun extends Leaf<Part> implements Owner, LaneTween {
  sibling: Owner | undefined = undefined;
  row = -1;
  private holder: Holder | undefined = undefined;
  /**
   * What it knows of its properties, once it has read them. Most tweens are plain, a `to` of
   * numbers that nothing else touches, and need only their two start values; on the lane, not
   * even those. Anything unusual unfolds them into channels.
   */
  private known: Channel[] | Starts | undefined = undefined;

  // Written out for speed: see `Leaf`.
  constructor(action: Part, scope: Scope) {
    super(action, scope);
  }

  private get channels(): Channel[] {
    const known = this.known ?? this.startsOnLane();
    if (!isStarts(known)) return known;
    const channelAt = (_: string, index: number): Channel =>
      new Channel(known[index], this.action.given(index), known[index], undefined);
    return (this.known = this.keys.map(channelAt));
  }

  private startsOnLane(): Starts {
    const { lane } = this.scope.host.world;
    return [lane.getValue(this.row, 0), this.keys.length > 1 ? lane.getValue(this.row, 2) : 0];
  }

  get keys(): readonly string[] {
    return this.action.form.keys;
  }

  /** Undefined for a plain tween. */
  channelOf(key: string): Channel | undefined {
    const { known } = this;
    return known && !isStarts(known) ? known[this.keys.indexOf(key)] : undefined;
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
    this.known ??= this.captureAll(lasting);
    if (this.phase !== WAITING) return;
    if (lasting) {
      for (const channel of this.channels) channel.opening = true;
      this.claim(PRIMED);
    }
    this.write(0, 0);
  }

  protected enter(forward: boolean): void {
    const { claims } = this.scope.host.world;
    if (!this.known && this.beginPlainly(claims)) return;
    const { phase, keys } = this;
    if (phase === PRIMED) claims.remove(this.holder!, this);
    const holder = (this.holder = this.action.holderIn(this.scope.target));
    if (!this.known) this.known = this.captureAll(false);
    else {
      for (const key of keys) claims.catchUp(this, holder, key);
      if (forward) for (const channel of this.channels) channel.lost = 0;
    }
    // A getter or a function of the target may have cancelled the animation.
    if (this.phase === phase) this.claim(RUNNING, forward);
  }

  /** False if it is not a plain tween, or if something else is writing to the same object. */
  private beginPlainly(claims: Claims): boolean {
    const { action } = this;
    const { target } = this.scope;
    const { path, keys } = action.form;
    if (!this.hasPlainGoals()) return false;
    const holder = path.length ? action.holderIn(target) : (target as Holder);
    const first = holder[keys[0]!];
    const second = keys.length > 1 ? holder[keys[1]!] : 0;
    if (!isModest(first) || !isModest(second) || this.phase !== WAITING) return false;
    if (!claims.addIfFree(holder, this, keys)) return false;
    this.holder = holder;
    this.known = [first, second];
    this.phase = RUNNING;
    return true;
  }

  private hasPlainGoals(): boolean {
    const { form, first, second } = this.action;
    return form.kind === 'to' && isModest(first) && isModest(second ?? 0);
  }

  protected leave(forward: boolean): void {
    const { claims } = this.scope.host.world;
    const holder = this.holder!;
    if (claims.riders.size) for (const key of this.keys) claims.catchUp(this, holder, key);
    if (this.phase !== RUNNING) return;
    this.leaveLane();
    claims.remove(holder, this);
    if (forward && isStarts(this.known!)) {
      const { keys, action } = this;
      holder[keys[0]!] = action.first;
      if (keys.length > 1 && this.phase === RUNNING) holder[keys[1]!] = action.second;
      return;
    }
    const { channels } = this;
    if (forward || channels[0]!.opening) this.write(+forward, 0);
    else this.putBack();
    if (forward) return;
    for (const key of this.keys) if (this.channelOf(key)!.took) this.giveBack(key);
    if (!channels[0]!.opening) this.known = undefined;
  }

  private captureAll(inherits: boolean): Channel[] {
    return this.keys.map((_, index) => capture(this, this.holder!, index, inherits));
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
      const channel = this.channels[index]!;
      const rivals = channel.lost ? [] : this.rivals(key);
      const owner = rivals.find((rival) => rival.owns(key));
      const own = owner?.scope.host === host;
      if (beginning) channel.took = own;
      if (!owner) return;
      const latest = rivals.reduce((most, r) => Math.max(most, r.channelOf(key)?.lost ?? 0), 0);
      owner.alter(key, 0, own ? latest + 1 : LOST_TO_ANOTHER_ANIMATION);
      if (owner.channels.every(({ lost }) => lost < 0)) claims.remove(holder, owner);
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
    const channel = this.channels[this.keys.indexOf(key)]!;
    channel.carried += carried;
    channel.lost = lost;
    host.touch();
    if (wasOnLane) host.evicted(this);
  }

  override settle(): boolean {
    if (this.phase !== RUNNING || this.row >= 0) return false;
    const { action, scope } = this;
    const { host, slope } = scope;
    const known = this.known!;
    const plain = isStarts(known);
    if (!plain && known.every(({ lost }) => lost)) return false;
    if (!slope || action.form.backwards || !(plain || known.every(fitsLane))) return true;

    const { lane } = host.world;
    const origin = host.clock.anchor - scope.innerTime(host.clock.base) / slope;
    lane.add(this, this.holder!, action.form.easing.curveId, origin, action.length / slope);
    for (let index = 0; index < this.keys.length; index++) {
      const channel = plain ? undefined : known[index]!;
      lane.setValue(this.row, index * 2, (channel?.from ?? known[index]) as number);
      lane.setValue(this.row, index * 2 + 1, (channel?.goal ?? action.given(index)) as number);
      if (channel) channel.written = undefined;
    }
    if (plain || (this.hasPlainGoals() && !known.some(({ took }) => took))) this.known = undefined;
    return false;
  }

  override leaveLane(): boolean {
    if (this.row < 0) return false;
    this.known ??= this.startsOnLane();
    this.scope.host.world.lane.remove(this);
    return true;
  }

  override render(mode: Mode): void {
    if (this.phase !== RUNNING || (this.row >= 0 && !(mode & SYNC))) return;
    this.leaveLane();
    this.write(this.action.length && this.elapsed() / this.action.length, mode);
  }

  private write(progress: number, mode: Mode): void {
    const { action, keys, phase, channels } = this;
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
      const channel = this.channels[index]!;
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
    const stillInTheRace = this.keys.some((key) => (this.channelOf(key)?.lost ?? 0) >= 0);
    if (stillInTheRace) this.scope.host.world.claims.add(this.holder, this);
  }

  override detach(): void {
    const { claims, lane } = this.scope.host.world;
    if (this.row >= 0) lane.remove(this);
    if (this.phase === RUNNING || this.phase === PRIMED) claims.remove(this.holder!, this);
    this.phase = ENDED;
  }

  /** The phase, then the two starts or each channel. Loops keep many, so the commonest is bare. */
  override save(): unknown {
    const known = this.row < 0 ? this.known : (this.known ?? this.startsOnLane());
    if (!known) return [this.phase];
    if (isStarts(known)) {
      const isBare = this.phase === ENDED && this.keys.length === 1;
      return isBare ? known[0] : [this.phase, known[0], known[1]];
    }
    return [this.phase, ...known.map((channel) => channel.save())];
  }

  override load(state: unknown): void {
    const [phase, ...known] = (typeof state === 'number' ? [ENDED, state, 0] : state) as [
      number,
      ...unknown[],
    ];
    this.phase = phase;
    if (known.length) this.known = isStarts(known) ? known : known.map(Channel.load);
  }
}
