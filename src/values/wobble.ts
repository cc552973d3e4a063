import type { Action, Step } from '../actions/action.js';
import { ByRun } from '../actions/by.js';
import { Part } from '../actions/part.js';
import type { NumberProps, TargetOf } from '../actions/prop-types.js';
import { blendNumbers, fromProps } from '../actions/props.js';
import { sinTurns } from '../easing/math.js';
import { easingFunction } from '../easing/named.js';
import { checkObject, checkPositive, checkWhole } from '../errors.js';
import { hashText, scramble } from '../hash.js';
import { toUnits } from '../time.js';
import { sumOfLoans } from '../timeline/claims.js';
import { RUNNING } from '../timeline/leaf.js';
import type { Run, Scope } from '../timeline/run.js';
import { NumberBlend, lerp } from './numbers.js';

/** Offsets are multiples of 1/2^30, so that their sums and differences round to nothing. */
const GRID = 0x40000000;

/** An offset that is lent to a property, and taken back however the step ends. */
export class Wobble extends Part {
  spawn(scope: Scope): Run {
    return new WobbleRun(this, scope);
  }
}

/** A property's value without its loans, and what it read back as with them. */
type Memo = readonly [rest: number, shown: unknown];

class WobbleRun extends ByRun {
  private memos: readonly (Memo | undefined)[] = [undefined, undefined];

  override loan(key: string): number {
    return this.added[this.action.form.keys.indexOf(key)] ?? 0;
  }

  /** Adding and subtracting would leave rounding behind, so it starts from the rest value. */
  protected override addUpTo(index: number, exact: number): void {
    const total = Math.round(exact * GRID) / GRID;
    const change = total - this.added[index]!;
    if (!change) return;
    const holder = this.holder!;
    const key = this.action.form.keys[index]!;
    const riders = [...this.scope.host.world.claims.riders.get(holder)!];
    const peers = riders.filter(
      (rider) => rider instanceof WobbleRun && rider.moves(key),
    ) as WobbleRun[];
    const slot = (peer: WobbleRun): number => peer.action.form.keys.indexOf(key);
    const held = this.action.read(holder, key);
    const memo = peers.map((peer) => peer.memos[slot(peer)]).find((m) => m?.[1] === held);
    const rest = memo ? memo[0] : held - sumOfLoans(peers, key);
    this.added[index] = total;
    this.store(key, rest + sumOfLoans(peers, key), change);
    if (this.phase !== RUNNING) return;
    const shared: Memo = [rest, holder[key]];
    for (const peer of peers) {
      peer.memos = peer.memos.map((old, at) => (at === slot(peer) ? shared : old));
      peer.scope.host.touch();
    }
  }

  override detach(ending: boolean): void {
    const { host, target } = this.scope;
    if (ending && this.phase === RUNNING && this.holder && !host.world.released?.has(target)) {
      host.world.isolate(() => this.added.forEach((_, index) => this.addUpTo(index, 0)));
    }
    super.detach(ending);
  }

  override save(): unknown[] {
    return [...super.save(), this.memos];
  }

  override load(state: unknown): void {
    super.load(state);
    this.memos = (state as Memo[][])[3]!;
  }
}

/** Swings from side to side `swings` times, each by a seeded amount, and fades to nothing. */
export function shakeBlend(size: number, swings: number, seed: number): NumberBlend {
  const peak = (n: number): number =>
    n && (n % 2 ? 1 : -1) * (seed & 1 ? 1 : -1) * (1 - scramble(seed + n) / 0x180000000);
  return new NumberBlend(size, ['shake', size, swings, seed], (_from, _goal, progress) => {
    if (progress <= 0 || progress >= 1) return 0;
    const n = Math.floor(progress * swings);
    const t = progress * swings - n;
    return size * (1 - progress) * lerp(peak(n), peak(n + 1), t * t * (3 - 2 * t));
  });
}

/** A wave of `swings` half periods that fades to nothing. Its first crest is `size`. */
export function punchBlend(size: number, swings: number): NumberBlend {
  const firstCrest = 0.5 / swings;
  return new NumberBlend(size, ['punch', size, swings], (_from, _goal, progress) => {
    if (progress <= 0 || progress >= 1) return 0;
    const fade = Math.min((1 - progress) / (1 - firstCrest), 1);
    return size * fade * fade * sinTurns((progress * swings) / 2);
  });
}

const wobble = (kind: string, props: object, duration: number): Step =>
  fromProps(Wobble, kind, props, toUnits(`${kind}(): duration`, duration), easingFunction());

/** The options of `shake`. */
export interface ShakeOptions {
  /** Swings a second. 30 by default. */
  frequency?: number;
  /** A whole number: the same seed gives the same shake. 0 by default. */
  seed?: number;
}

/** Shakes properties by up to the given sizes. It leaves no offset behind, even when cancelled. */
export function shake<P extends object>(
  sizes: P & NumberProps<P>,
  duration: number,
  options: ShakeOptions = {},
): Action<TargetOf<P>> {
  const { frequency = 30, seed = 0 } = checkObject('shake(): options', options);
  checkPositive('shake(): frequency', frequency);
  checkWhole('shake(): seed', seed);
  return blendNumbers(wobble('shake', sizes, duration), (size, index) =>
    shakeBlend(size, frequency * duration, hashText(`${seed} ${index}`)),
  );
}

/** The options of `punch`. */
export interface PunchOptions {
  /** How many times it swings out, on either side. 3 by default. */
  swings?: number;
}

/** Knocks properties out by the given sizes and lets them swing back. It leaves no offset behind. */
export function punch<P extends object>(
  sizes: P & NumberProps<P>,
  duration: number,
  options: PunchOptions = {},
): Action<TargetOf<P>> {
  const { swings = 3 } = checkObject('punch(): options', options);
  checkWhole('punch(): swings', swings, 1);
  return blendNumbers(wobble('punch', sizes, duration), (size) => punchBlend(size, swings));
}
