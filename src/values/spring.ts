import type { Action } from '../actions/action.js';
import { Blend } from '../actions/blend.js';
import type { NumberProps, TargetOf } from '../actions/prop-types.js';
import { blendNumbers, fromProps } from '../actions/props.js';
import { Tween } from '../actions/tween.js';
import type { TweenRun } from '../actions/tween-run.js';
import { exp, sinTurns } from '../easing/math.js';
import { easingFunction } from '../easing/named.js';
import { checkNumber, checkObject, checkPositive } from '../errors.js';
import { toUnits } from '../time.js';
import type { Owner } from '../timeline/claims.js';

/** The options of `spring`. */
export interface SpringOptions {
  /** 170 by default. */
  stiffness?: number;
  /** 26 by default, which barely overshoots. Less bounces more. */
  damping?: number;
  /** 1 by default. */
  mass?: number;
}

/** A position, and a velocity in units a second. */
type Motion = [number, number];

/** How many times over the motion has shrunk by e when the spring is called settled. */
const DECAYS_TO_SETTLE = 12;

/** A damped spring in closed form, so that it can be sought and does not depend on the tick. */
export class Spring extends Blend<Motion> {
  override readonly oneWay = true;
  readonly seconds: number;
  private readonly decay: number;
  private readonly pull: number;

  /** `pull` and `friction` are per unit of mass. */
  constructor(goal: number, pull: number, friction: number) {
    super([checkNumber('spring(): goal', goal), 0], ['spring', goal, pull, friction]);
    this.pull = checkPositive('spring(): stiffness', pull);
    this.decay = checkPositive('spring(): damping', friction) / 2;
    const creep = Math.sqrt(Math.max(this.decay * this.decay - pull, 0));
    this.seconds = DECAYS_TO_SETTLE / (this.decay - creep);
  }

  read(what: string, held: unknown, key: string, rival: Owner | undefined): Motion {
    const { blend, from, goal, written = 0 } = (rival as TweenRun)?.channelOf(key) ?? {};
    const motion =
      blend instanceof Spring && blend.motionAt(from as Motion, goal as Motion, written);
    return [checkNumber(what, held), motion ? motion[1] : 0];
  }

  mix(from: Motion, goal: Motion, progress: number): number {
    return progress >= 1
      ? goal[0]
      : progress <= 0
        ? from[0]
        : this.motionAt(from, goal, progress)[0];
  }

  private motionAt([start, velocity]: Motion, [goal]: Motion, progress: number): Motion {
    const { decay, pull } = this;
    const time = progress * this.seconds;
    const excess = decay * decay - pull;
    const rate = Math.sqrt(Math.abs(excess));
    // The two solutions, each already damped: cos and sin/rate, or their hyperbolic twins.
    let even = exp(-decay * time);
    let odd = even * time;
    if (rate * this.seconds > 1e-5 && excess < 0) {
      const turns = (rate * time) / (2 * Math.PI);
      [even, odd] = [even * sinTurns(turns + 0.25), (even * sinTurns(turns)) / rate];
    } else if (rate * this.seconds > 1e-5) {
      const [slow, fast] = [exp((rate - decay) * time), exp((-rate - decay) * time)];
      [even, odd] = [(slow + fast) / 2, (slow - fast) / (2 * rate)];
    }
    const offset = start - goal;
    return [
      goal + offset * even + (velocity + decay * offset) * odd,
      velocity * even - (pull * offset + decay * velocity) * odd,
    ];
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
  const toward = (goal: number): Spring => new Spring(goal, pull, friction);
  const length = toUnits('spring(): the time to settle', toward(0).seconds);
  return blendNumbers(fromProps(Tween, 'to', props, length, easingFunction()), toward);
}
