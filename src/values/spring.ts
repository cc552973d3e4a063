import type { Action } from '../actions/action.js';
import { Blend, type Mixing, type Rival } from '../actions/blend.js';
import type { ActionFormat } from '../actions/format.js';
import { motionFormat } from '../actions/motion-format.js';
import type { NumberProps, TargetOf } from '../actions/prop-types.js';
import { nestProps, parseProps } from '../actions/props.js';
import { Tween } from '../actions/tween-run.js';
import { Wait } from '../actions/wait.js';
import { exp, sinTurns } from '../easing/math.js';
import { easingFunction } from '../easing/named.js';
import { checkNumber, checkObject, checkPositive } from '../errors.js';
import { toUnits } from '../time.js';
import { blendNumbers } from './numbers.js';

/** The options of `spring`. */
export interface SpringOptions {
  /** 170 by default. */
  stiffness?: number;
  /** 26 by default, which barely overshoots. Less bounces more. */
  damping?: number;
  /** 1 by default. */
  mass?: number;
}

interface SpringState {
  readonly value: number;
  /** In units a second. */
  readonly velocity: number;
}

/** How many times over the motion has shrunk by e when the spring is called settled. */
const DECAYS_TO_SETTLE = 12;

/** A damped spring in closed form, so that it can be sought and does not depend on the tick. */
export class Oscillator {
  /** Stiffness and damping, for each unit of mass. */
  readonly pull: number;
  readonly friction: number;
  readonly decay: number;
  /** The time it takes to settle. */
  readonly seconds: number;
  /** The two solutions, each already damped: cos and sin/rate, or their hyperbolic twins. */
  even = 1;
  odd = 0;
  /** What they were worked out for. The properties of one spring ask in turn for the same. */
  private progress = 0;

  constructor(pull: number, friction: number) {
    this.pull = checkPositive('spring(): stiffness', pull);
    this.friction = checkPositive('spring(): damping', friction);
    this.decay = friction / 2;
    const creep = Math.sqrt(Math.max(this.decay * this.decay - pull, 0));
    this.seconds = DECAYS_TO_SETTLE / (this.decay - creep);
  }

  solveAt(progress: number): void {
    if (progress === this.progress) return;
    this.progress = progress;
    const { decay, pull } = this;
    const time = progress * this.seconds;
    const excess = decay * decay - pull;
    const rate = Math.sqrt(Math.abs(excess));
    if (rate * this.seconds <= 1e-5) {
      this.even = exp(-decay * time);
      this.odd = this.even * time;
    } else if (excess < 0) {
      const envelope = exp(-decay * time);
      const turns = (rate * time) / (2 * Math.PI);
      this.even = envelope * sinTurns(turns + 0.25);
      this.odd = (envelope * sinTurns(turns)) / rate;
    } else {
      const slow = exp((rate - decay) * time);
      const fast = exp((-rate - decay) * time);
      this.even = (slow + fast) / 2;
      this.odd = (slow - fast) / (2 * rate);
    }
  }
}

/** One property of a spring. */
export class SpringTo extends Blend<SpringState> {
  override readonly oneWay = true;
  private readonly oscillator: Oscillator;

  constructor(value: number, oscillator: Oscillator) {
    const { pull, friction } = oscillator;
    super(
      { value: checkNumber('spring(): goal', value), velocity: 0 },
      { kind: 'springTo', value, pull, friction },
    );
    this.oscillator = oscillator;
  }

  read(what: string, held: unknown, rival: Rival | undefined): SpringState {
    const velocity = rival?.blend instanceof SpringTo ? rival.blend.velocityOf(rival) : 0;
    return { value: checkNumber(what, held), velocity };
  }

  mix({ from, goal, eased }: Mixing<SpringState>): number {
    if (eased >= 1) return goal.value;
    if (eased <= 0) return from.value;
    const { oscillator } = this;
    oscillator.solveAt(eased);
    const offset = from.value - goal.value;
    return (
      goal.value +
      offset * oscillator.even +
      (from.velocity + oscillator.decay * offset) * oscillator.odd
    );
  }

  /** As of what the spring last wrote. */
  private velocityOf(spring: Rival): number {
    const { oscillator } = this;
    const { value, velocity } = spring.from as SpringState;
    const offset = value - (spring.goal as SpringState).value;
    oscillator.solveAt(spring.hasWritten ? spring.writtenAt : 0);
    return (
      velocity * oscillator.even -
      (oscillator.pull * offset + oscillator.decay * velocity) * oscillator.odd
    );
  }
}

/**
 * Springs to `props`, and lasts until it has settled. To give it a new goal in flight, play
 * another spring on the same property: that one takes it over and keeps its velocity.
 */
export function spring<P extends object>(
  props: P & NumberProps<P>,
  options: SpringOptions = {},
): Action<TargetOf<P>> {
  const { stiffness = 170, damping = 26, mass = 1 } = checkObject('spring(): options', options);
  const pull =
    checkPositive('spring(): stiffness', stiffness) / checkPositive('spring(): mass', mass);
  const friction = checkPositive('spring(): damping', damping) / mass;
  const oscillator = new Oscillator(pull, friction);
  const length = toUnits('spring(): the time to settle', oscillator.seconds);
  const { form, values } = parseProps('to', props, easingFunction());
  if (values.length === 0) return new Wait(length);
  const goals = blendNumbers(form, values, (goal) => new SpringTo(goal, oscillator));
  const shorthand = { kind: 'spring', props: nestProps(form, values), stiffness, damping, mass };
  return new Tween(form, length, goals, undefined, shorthand);
}

export const springFormat: ActionFormat = /* @__PURE__ */ motionFormat((fields) =>
  spring(fields.props!, fields),
);
