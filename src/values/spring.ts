import type { Action } from '../actions/action.js';
import type { Form } from '../actions/form.js';
import type { ActionFormat } from '../actions/format.js';
import { motionFormat } from '../actions/motion-format.js';
import type { NumberProps, TargetOf } from '../actions/prop-types.js';
import { nestProps, parseProps } from '../actions/props.js';
import type { Packing } from '../actions/spent-tween.js';
import { Tween } from '../actions/tween-run.js';
import { Wait } from '../actions/wait.js';
import type { Description } from '../description.js';
import { easingFunction } from '../easing/named.js';
import { checkObject, checkPositive } from '../errors.js';
import { toUnits } from '../time.js';
import { blendNumbers } from './numbers.js';
import { Oscillator, type SpringState, SpringTo } from './oscillator.js';

/** The options of `spring`. */
export interface SpringOptions {
  /** How hard it pulls towards the goal: more is faster. 170 by default. */
  stiffness?: number;
  /** 26 by default, which barely overshoots. Less bounces more. */
  damping?: number;
  /** More makes it slower, and makes it swing for longer. 1 by default. */
  mass?: number;
}

/** Makes the springs that have one stiffness, damping and mass. */
class SpringMaker implements Packing {
  readonly settings: Readonly<Required<SpringOptions>>;
  readonly length: number;
  private readonly oscillator: Oscillator;

  constructor(stiffness: number, damping: number, mass: number) {
    const pull =
      checkPositive('spring(): stiffness', stiffness) / checkPositive('spring(): mass', mass);
    const friction = checkPositive('spring(): damping', damping) / mass;
    this.settings = { stiffness, damping, mass };
    this.oscillator = new Oscillator(pull, friction);
    this.length = toUnits('spring(): the time to settle', this.oscillator.seconds);
  }

  remake(form: Form, length: number, values: readonly unknown[]): Spring {
    const { oscillator } = this;
    const { stiffness, damping, mass } = this.settings;
    const goals = blendNumbers(form, values, (goal) => new SpringTo(goal, oscillator));
    const shorthand = { kind: 'spring', props: nestProps(form, values), stiffness, damping, mass };
    return new Spring(form, length, goals, shorthand, this);
  }

  valueIn(end: SpringState): number {
    return end.value;
  }

  velocityIn(end: SpringState): number {
    return end.velocity;
  }

  endOf(value: number, velocity: number): SpringState {
    return { value, velocity };
  }
}

class Spring extends Tween {
  private readonly maker: SpringMaker;

  constructor(
    form: Form,
    length: number,
    goals: readonly unknown[],
    shorthand: Description,
    maker: SpringMaker,
  ) {
    super(form, length, goals, undefined, shorthand);
    this.maker = maker;
  }

  override get packing(): Packing {
    return this.maker;
  }
}

/** A spring that follows a moving goal is made anew on every frame, with the same settings. */
let last: SpringMaker | undefined;

function makerOf(stiffness: number, damping: number, mass: number): SpringMaker {
  const known = last?.settings;
  const isKnown =
    known?.stiffness === stiffness && known.damping === damping && known.mass === mass;
  return isKnown ? last! : (last = new SpringMaker(stiffness, damping, mass));
}

/**
 * Springs to `props`, and lasts until it has settled. To give it a new goal in flight, play another
 * spring on the same property: that one takes it over and keeps its velocity.
 *
 * @example
 * const stage = new Stage();
 * const needle = { angle: 0 };
 * stage.play(needle, spring({ angle: 90 }, { damping: 20 }));
 * stage.step(5);
 * console.log(needle.angle); // 90
 */
export function spring<P extends object>(
  props: P & NumberProps<P>,
  options: SpringOptions = {},
): Action<TargetOf<P>> {
  const { stiffness = 170, damping = 26, mass = 1 } = checkObject('spring(): options', options);
  const maker = makerOf(stiffness, damping, mass);
  const { form, values } = parseProps('to', props, easingFunction());
  return values.length > 0 ? maker.remake(form, maker.length, values) : new Wait(maker.length);
}

export const springFormat: ActionFormat = /* @__PURE__ */ motionFormat((fields) =>
  spring(fields.props!, fields),
);
