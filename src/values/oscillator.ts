// A damped spring in closed form, so that it can be sought and does not depend on the tick.

import { Blend, type Mixing, type Rival } from '../actions/blend.js';
import { decayBy, sinTurns } from '../easing/math.js';
import { checkNumber, checkPositive } from '../errors.js';
import { register } from '../runtime/access.js';
import type { Formula } from '../runtime/formula.js';

// A constant of its own, for the reason given in access.ts.
const passing = register;

/** How many times over the motion has shrunk by e when the spring is called settled. */
const DECAYS_TO_SETTLE = 12;

/** What the properties of one spring share. */
export class Oscillator {
  /** Stiffness and damping, for each unit of mass. */
  readonly pull: number;
  readonly friction: number;
  /** The time it takes to settle. */
  readonly seconds: number;

  constructor(pull: number, friction: number) {
    this.pull = checkPositive('spring(): stiffness', pull);
    this.friction = checkPositive('spring(): damping', friction);
    const decay = friction / 2;
    const creep = Math.sqrt(Math.max(decay * decay - pull, 0));
    this.seconds = DECAYS_TO_SETTLE / (decay - creep);
  }
}

// The numbers of a spring's row.
const START = 0;
const GOAL = 1;
const VELOCITY = 2;
const PULL = 3;
const DECAY = 4;
const SECONDS = 5;

/**
 * The equation's two solutions, each already damped: cos and sin/rate, or their hyperbolic twins.
 * The properties of one spring ask for the same in turn, so the question is kept with its answer.
 */
const solved = { time: NaN, pull: NaN, decay: NaN, even: NaN, odd: NaN };

/** For the progress in the register. */
function solve(numbers: Float64Array, at: number): void {
  const pull = numbers[at + PULL]!;
  const decay = numbers[at + DECAY]!;
  const seconds = numbers[at + SECONDS]!;
  const time = passing[0]! * seconds;
  if (time === solved.time && pull === solved.pull && decay === solved.decay) return;
  solved.time = time;
  solved.pull = pull;
  solved.decay = decay;
  const excess = decay * decay - pull;
  const rate = Math.sqrt(Math.abs(excess));
  const isCritical = rate * seconds <= 1e-5;
  const isOverdamped = excess > 0 && !isCritical;
  const envelope = decayBy((isOverdamped ? decay - rate : decay) * time);
  if (isOverdamped) {
    const fast = decayBy((decay + rate) * time);
    solved.even = (envelope + fast) / 2;
    solved.odd = (envelope - fast) / (2 * rate);
  } else if (isCritical) {
    solved.even = envelope;
    solved.odd = envelope * time;
  } else {
    const turns = (rate * time) / (2 * Math.PI);
    solved.even = envelope * sinTurns(turns + 0.25);
    solved.odd = (envelope * sinTurns(turns)) / rate;
  }
}

const POSITION: Formula = {
  size: 6,
  apply(numbers, at) {
    const progress = passing[0]!;
    const goal = numbers[at + GOAL]!;
    if (progress <= 0 || progress >= 1) {
      passing[0] = progress <= 0 ? numbers[at + START]! : goal;
      return;
    }
    solve(numbers, at);
    const offset = numbers[at + START]! - goal;
    passing[0] =
      goal +
      offset * solved.even +
      (numbers[at + VELOCITY]! + numbers[at + DECAY]! * offset) * solved.odd;
  },
};

/** Stands in for a row, off the lane. */
const scratch = /* @__PURE__ */ new Float64Array(6);

export interface SpringState {
  readonly value: number;
  /** In units a second. */
  readonly velocity: number;
}

/** One property of a spring. */
export class SpringTo extends Blend<SpringState> {
  override readonly oneWay = true;
  override readonly formula: Formula = POSITION;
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

  override fillRow({ from, goal }: Mixing<SpringState>, numbers: Float64Array, at: number): void {
    const { pull, friction, seconds } = this.oscillator;
    numbers[at + START] = from.value;
    numbers[at + GOAL] = goal.value;
    numbers[at + VELOCITY] = from.velocity;
    numbers[at + PULL] = pull;
    numbers[at + DECAY] = friction / 2;
    numbers[at + SECONDS] = seconds;
  }

  mix(mixing: Mixing<SpringState>): number {
    this.fillRow(mixing, scratch, 0);
    passing[0] = mixing.eased;
    POSITION.apply(scratch, 0);
    return passing[0];
  }

  /** As of what the spring last wrote. */
  private velocityOf(spring: Rival): number {
    const from = spring.from as SpringState;
    const goal = spring.goal as SpringState;
    const { pull, friction } = this.oscillator;
    this.fillRow({ from, goal, eased: 0 }, scratch, 0);
    passing[0] = spring.hasWritten ? Math.max(spring.writtenAt, 0) : 0;
    solve(scratch, 0);
    return (
      from.velocity * solved.even -
      (pull * (from.value - goal.value) + (friction / 2) * from.velocity) * solved.odd
    );
  }
}
