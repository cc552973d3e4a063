import type { Place } from '../../actions/format.js';
import { checkHas } from '../../actions/form.js';
import { sinTurns } from '../../easing/math.js';
import { checkNumber } from '../../errors.js';
import type { Scope } from '../../runtime/context.js';
import type { Property, Rider } from '../../runtime/property.js';
import type { Holder } from '../../runtime/sites.js';
import type { Travel } from '../model/root-path.js';
import { fieldsOf } from '../posing/voice-format.js';

interface AxisState {
  /** What the step has added to the property. */
  added: number;
  /** What the property would hold without that. */
  base: number;
  /** What earlier yaws and weights have added, beyond what the present ones would have. */
  detour: number;
}

export interface RootState {
  readonly x: Readonly<AxisState>;
  readonly z: Readonly<AxisState>;
  readonly yaw: number;
  readonly travel: Readonly<Travel>;
  readonly elapsed: number;
}

export const sineOf = (radians: number): number => sinTurns(radians / (2 * Math.PI));

/** By the half angle, so that facing straight ahead gives exactly 1. */
export function cosineOf(radians: number): number {
  const half = sineOf(radians / 2);
  return 1 - 2 * half * half;
}

export function checkMovable(what: string, target: object): void {
  for (const key of ['x', 'z']) checkHas(`${what} with root motion: "${key}"`, target, key);
}

/** One property of the target. It rides as one of a `by` does, and so stacks with anything. */
class Axis implements Rider, AxisState {
  readonly animation: object;
  added = 0;
  base = 0;
  detour = 0;
  /** The travel along it, at the present yaw. */
  turned = 0;
  private property: Property | undefined = undefined;
  private readonly key: string;

  constructor(key: string, animation: object) {
    this.key = key;
    this.animation = animation;
  }

  join({ animation, target }: Scope): void {
    this.property = animation.stage.claims.property(target as Holder, this.key);
    this.property.addRider(this);
  }

  leave(): void {
    this.property?.removeRider(this);
    this.property = undefined;
  }

  noteCompany(): void {}

  /** A move that is entered part-way only notes how far it has come. */
  write(isSkipping: boolean): void {
    const { added, key, property } = this;
    const total = this.turned + this.detour;
    if (isSkipping) this.added = total;
    if (total === this.added || !property) return;
    const held = property.holder[key] as number;
    if (!Number.isFinite(held)) checkNumber(`Root motion: the target's "${key}"`, held);
    // While nothing else writes, it starts from the same base, and so no rounding builds up.
    if (held !== this.base + added) this.base = held - added;
    this.added = total;
    property.holder[key] = this.base + total;
    if (property.hasCarrier) property.carry(this, total - added);
  }

  save(): AxisState {
    return { added: this.added, base: this.base, detour: this.detour };
  }
}

/** Moves a target by the travel of one step's clips. */
export class RootMotion {
  /** From the step's start, in the model's space. Its run keeps it up to date. */
  readonly travel: Travel = { x: 0, z: 0 };
  /** The units of the step that have been added. */
  elapsed = 0;
  private yaw = 0;
  private sine = 0;
  private cosine = 1;
  private readonly x: Axis;
  private readonly z: Axis;
  private readonly scope: Scope;

  constructor(scope: Scope, state?: RootState) {
    this.scope = scope;
    this.x = Object.assign(new Axis('x', scope.animation), state?.x);
    this.z = Object.assign(new Axis('z', scope.animation), state?.z);
    if (!state) return;
    Object.assign(this.travel, state.travel);
    this.elapsed = state.elapsed;
    this.yaw = state.yaw;
    this.findDirection();
  }

  join(): void {
    this.x.join(this.scope);
    this.z.join(this.scope);
  }

  leave(): void {
    this.x.leave();
    this.z.leave();
  }

  /** Passes that add the same must end in the same state, or a loop could not remember them all. */
  forgetBase(): void {
    this.x.base = this.z.base = 0;
  }

  /** Reads the target's yaw. What has been added stays as it is. */
  steer(): void {
    const { yaw = 0 } = this.scope.target as { yaw?: number };
    if (yaw === this.yaw) return;
    if (!Number.isFinite(yaw)) checkNumber(`Root motion: the target's "yaw"`, yaw);
    this.yaw = yaw;
    this.findDirection();
    this.goOnFromHere();
  }

  /** `travel` is now measured another way, and that must not move the target. */
  goOnFromHere(): void {
    const { x, z } = this;
    this.turn();
    x.detour = x.added - x.turned;
    z.detour = z.added - z.turned;
  }

  /** Going back takes the turns back evenly, so that the step's start is where it was. */
  unwindTo(elapsed: number): void {
    if (elapsed >= this.elapsed) return;
    this.x.detour *= elapsed / this.elapsed;
    this.z.detour *= elapsed / this.elapsed;
  }

  /** Adds what `travel` has gained. */
  write(): void {
    this.turn();
    const isSkipping = this.scope.animation.skipsTo !== undefined;
    this.x.write(isSkipping);
    this.z.write(isSkipping);
  }

  private findDirection(): void {
    const { yaw } = this;
    this.sine = sineOf(yaw);
    this.cosine = cosineOf(yaw);
  }

  private turn(): void {
    const { travel, sine, cosine } = this;
    this.x.turned = travel.x * cosine + travel.z * sine;
    this.z.turned = travel.z * cosine - travel.x * sine;
  }

  save(): RootState {
    const { x, z, yaw, travel, elapsed } = this;
    return { x: x.save(), z: z.save(), yaw, travel: { ...travel }, elapsed };
  }
}

export function readRootState(json: unknown): RootState {
  const { x, z, yaw, travel, elapsed } = fieldsOf('root', json);
  const numberIn = (fields: unknown, name: string): number =>
    checkNumber(`root: ${name}`, (fieldsOf('root', fields) as Place)[name]);
  const axisOf = (axis: unknown): AxisState => ({
    added: numberIn(axis, 'added'),
    base: numberIn(axis, 'base'),
    detour: numberIn(axis, 'detour'),
  });
  return {
    x: axisOf(x),
    z: axisOf(z),
    yaw: checkNumber('root: yaw', yaw),
    travel: { x: numberIn(travel, 'x'), z: numberIn(travel, 'z') },
    elapsed: checkNumber('root: elapsed', elapsed, 0),
  };
}
