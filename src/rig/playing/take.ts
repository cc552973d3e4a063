// How a step takes its layer over.

import { checkNumber, checkPositive } from '../../errors.js';
import type { Scope } from '../../runtime/context.js';
import type { Layer } from '../posing/layer.js';
import { fieldsOf, readLayerState, readVoices } from '../posing/voice-format.js';
import { type LayerState, NO_VOICES, type Voice, voicesOf } from '../posing/voice.js';
import type { LayerAction } from './layer-action.js';
import type { LoopPlace } from './loops.js';

/** All that a step found as it began. From this and its time, the whole layer follows. */
export interface Take {
  /** What the layer showed, for when the step is undone. */
  readonly before: LayerState | undefined;
  readonly outgoing: readonly Voice[];
  /** In units of the layer's age. */
  readonly fade: number;
  /** How many units of the step pass in one of the layer's age. */
  readonly pace: number;
  /**
   * True after a step of the same animation: the age then follows the step's own time, so that a
   * yoyo or a scrub retraces the fade. Any other fade goes by the animation's time, and only forward.
   */
  readonly followsStep: boolean;
  /** If it follows the step, the age at its beginning. If not, the animation's time at age 0. */
  readonly zero: number;
  /** It goes on from a pass of the same motion, with no new fade. */
  readonly isNextPass: boolean;
  readonly hasNextPass: boolean;
  readonly wraps: boolean;
}

/** A loop that has lost its layer leaves it alone for as long as another step has it. */
export function isKeptFrom(layer: Layer, animation: object, { isLaterPass }: LoopPlace): boolean {
  if (!isLaterPass) return false;
  const { driver, ending } = layer;
  const isBetweenPasses = ending?.cause === 'looping' && driver?.isLive && layer.hasJustEnded;
  return layer.owner !== undefined || (isBetweenPasses === true && driver !== animation);
}

export function takeOf(layer: Layer, scope: Scope, action: LayerAction, place: LoopPlace): Take {
  const { animation } = scope;
  const { now } = animation;
  const { hasNextPass, wraps } = place;
  const pace = Math.abs(scope.slope ?? 1) || 1;
  const fade = action.settings.fade / pace;
  const state = layer.state();
  const isOwn = (layer.owner?.animation ?? layer.driver) === animation && now > 0;
  const isNextPass = isOwn && layer.hasJustEnded && isPassOf(state!, action, fade);
  if (isNextPass) {
    // Once the fade is over, every pass is the same, and a loop remembers them all as one.
    const { outgoing, age } = state!;
    const isOver = age >= fade;
    const zero = isOver ? fade : now - age;
    const followsStep = isOver;
    return {
      before: undefined,
      outgoing,
      fade,
      pace,
      followsStep,
      zero,
      isNextPass,
      hasNextPass,
      wraps,
    };
  }
  const outgoing = state && fade > 0 ? voicesOf(state, layer.isBase) : NO_VOICES;
  const zero = isOwn ? 0 : now;
  return {
    before: state,
    outgoing,
    fade,
    pace,
    followsStep: isOwn,
    zero,
    isNextPass,
    hasNextPass,
    wraps,
  };
}

/** By what it shows, since a snapshot does not keep two uses of one action as one. */
function isPassOf(
  { voice, ending }: LayerState,
  { clips, length }: LayerAction,
  fade: number,
): boolean {
  const isSame = voice.clips[0]?.clip === clips[0]!.name && voice.fade === fade;
  return isSame && length < Infinity && ending!.cause !== 'cancelled';
}

export function readTake(json: unknown): Take {
  const take = fieldsOf('take', json);
  return {
    before: take.before === undefined ? undefined : readLayerState(take.before),
    outgoing: readVoices(take.outgoing),
    fade: checkNumber('fade', take.fade, 0),
    pace: checkPositive('pace', take.pace),
    followsStep: take.followsStep === true,
    zero: checkNumber('zero', take.zero),
    isNextPass: take.isNextPass === true,
    hasNextPass: take.hasNextPass === true,
    wraps: take.wraps === true,
  };
}
