// Turns the state of a version 1 step into the place of the action as version 2 writes it.

import { checkNumber, checkWhole } from '../../errors.js';
import { type Layout, eventCountsOf, innerActionsOf } from './layout.js';
import { motionPlace } from './part-places.js';
import {
  type Pass,
  branchStates,
  fieldsOf,
  misfit,
  nameAt,
  pastOf,
  phaseOf,
  sequenceState,
} from './states.js';
import { Part, type Step } from './step.js';
import type { Values } from './values.js';
import { type Fields, type Written, kindOf, toSeconds } from './written.js';

const bodyOf = (action: Written): Written => action.action as Written;

export class Places {
  private readonly layout: Layout;
  private readonly values: Values;

  constructor(layout: Layout, values: Values) {
    this.layout = layout;
    this.values = values;
  }

  placeOf(action: Written, state: unknown): Fields {
    return this.gather(action, branchStates(state, this.layout.stepOf(action).branches.length));
  }

  /** From one state for each branch that the action adds to a parallel. */
  private gather(action: Written, states: readonly unknown[]): Fields {
    const { layout, values } = this;
    if (layout.isMotion(action)) return motionPlace(layout.stepOf(action), states, values);
    const [state] = states;
    switch (kindOf(action)) {
      case 'parallel':
      case 'stagger':
        return this.parallel(action, states);
      case 'sequence': {
        const pass = sequenceState(state);
        return { steps: this.steps(action, pass), stepStart: toSeconds(pass.start) };
      }
      case 'repeat':
        return this.repeat(action, state);
      case 'yoyo':
        return this.yoyo(action, state);
      case 'speed':
        return { body: this.placeOf(bodyOf(action), state) };
      case 'ease':
        return this.ease(action, state);
      case 'withTarget':
        return this.withTarget(action, state);
      case 'ensure': {
        const [phase, armed, body] = fieldsOf(state, 3);
        return { phase: phaseOf(phase), armed, body: this.placeOf(bodyOf(action), body) };
      }
      case 'flipbook':
        return this.flipbook(action, state);
      case 'custom':
      case 'fromCocos': {
        const [phase, started, progress, own] = fieldsOf(values.convert(state), 4);
        return { phase: phaseOf(phase), started, progress, state: own };
      }
      case 'call':
      case 'emit':
        return { phase: phaseOf(state) };
      default:
        // Only a wait is left: the layout has refused every other kind.
        return {};
    }
  }

  private parallel(action: Written, states: readonly unknown[]): Fields {
    let next = 0;
    const branches = innerActionsOf(action).map((branch) => {
      const own = states.slice(next, (next += this.layout.branchesOf(branch).length));
      const motion = this.layout.spreadMotionIn(branch);
      return motion ? this.spread(branch, motion, own) : this.gather(branch, own);
    });
    return { branches };
  }

  /** One sequence from several that kept in step, each with one part of `motion`. */
  private spread(sequence: Written, motion: Written, states: readonly unknown[]): Fields {
    const passes = states.map(sequenceState);
    const { start, states: reached } = passes[0]!;
    const steps = innerActionsOf(sequence).slice(0, reached.length);
    const placeAt = (step: Written, index: number): Fields => {
      const parts = passes.map((pass) => pass.states[index]);
      return step === motion ? this.gather(motion, parts) : {};
    };
    return { steps: steps.map(placeAt), stepStart: toSeconds(start) };
  }

  /** The places in one pass over a sequence, or over any other action as a single step. */
  private steps(action: Written, { states }: Pass): Fields[] {
    const steps = kindOf(action) === 'sequence' ? innerActionsOf(action) : [action];
    return states.map((state, index) => this.placeOf(steps[index] ?? misfit(), state));
  }

  /** A repeat and the sequence in it had a state each. They now share one place. */
  private repeat(action: Written, state: unknown): Fields {
    const [index, start, past, current, savedTimes, remembered] = fieldsOf(state, 6);
    const body = bodyOf(action);
    const passOf = (json: unknown): Pass =>
      kindOf(body) === 'sequence' ? sequenceState(json) : { states: [json], start: 0 };
    const earlierPasses = pastOf(past).map((passes) => ({
      steps: this.steps(body, passOf(passes.state)),
      count: Math.abs(passes.count),
      forgotten: passes.count < 0,
    }));
    if (earlierPasses.reduce((sum, { count }) => sum + count, 0) !== index) misfit();
    const pass = passOf(current);
    const times = this.values.convert(savedTimes);
    return {
      steps: this.steps(body, pass),
      stepStart: toSeconds(checkNumber("A pass's start", start) + pass.start),
      earlierPasses,
      newlyRemembered: remembered,
      stopsAfter: times === (action.times ?? Infinity) ? undefined : times,
    };
  }

  private yoyo(action: Written, state: unknown): Fields {
    const [leg, turn, body] = fieldsOf(state, 3);
    return {
      leg: nameAt(['going', 'returning', 'home'], leg),
      turnedAt: toSeconds(checkNumber('A turn', turn)),
      body: this.placeOf(bodyOf(action), body),
    };
  }

  private ease(action: Written, state: unknown): Fields {
    const [phase, time, heading, peak, body] = fieldsOf(state, 5);
    // A fraction of a unit told which marks of a moment had been played: a quarter for each sort.
    const quarters = Math.floor(4 * checkNumber('A peak', this.values.convert(peak))) + 2;
    const units = Math.floor(quarters / 4);
    const after = nameAt(['nothing', 'ends', 'instants', 'beginnings'], quarters - 4 * units);
    return {
      phase: phaseOf(phase),
      bodyUnits: this.values.convert(time),
      returning: heading === -1,
      playedTo: { time: toSeconds(units), after },
      body: this.placeOf(bodyOf(action), body),
    };
  }

  /** Once its target was released, its state was 0 like a wait's. */
  private withTarget(action: Written, state: unknown): Fields {
    const body = bodyOf(action);
    const isReleased =
      action.target === null || (state === 0 && !canHaveStateZero(this.layout.stepOf(body)));
    return isReleased ? { released: true } : { body: this.placeOf(body, state) };
  }

  /** It counted its marks: each image, each of that image's events, and the end. */
  private flipbook(action: Written, state: unknown): Fields {
    const [mirrored, played, found] = fieldsOf(this.values.convert(state), 3);
    const eventCounts = mirrored ? eventCountsOf(action).reverse() : eventCountsOf(action);
    let left = checkWhole('The marks played', played, 0);
    let imagesShown = 0;
    let eventsFired = 0;
    for (; left > 0 && imagesShown < eventCounts.length; imagesShown++) {
      eventsFired = Math.min(left - 1, eventCounts[imagesShown]!);
      left -= 1 + eventsFired;
    }
    if (left > 1) misfit();
    return {
      returning: mirrored,
      ended: left === 1,
      imagesShown,
      eventsFired,
      found: found === undefined ? undefined : { image: fieldsOf(found, 1)[0] },
    };
  }
}

/** A cue that has not fired has it too, and so has a tween of one number that went from 0. */
function canHaveStateZero(step: Step): boolean {
  if (step instanceof Part)
    return step.verb === 'to' && step.keys.length === 1 && typeof step.givens[0] === 'number';
  if (['wait', 'call', 'emit', 'withTarget'].includes(step.kind)) return true;
  const passesStateOn = ['speed', 'parallel'].includes(step.kind);
  return passesStateOn && step.steps!.length < 2 && step.steps!.every(canHaveStateZero);
}
