// A three.js track's keys, as step, linear or cubic ones.

import type { TrackDraft } from '../model/draft.js';

/** What is read of a `KeyframeTrack`'s keys. */
export interface ThreeKeys {
  readonly times: ArrayLike<number>;
  readonly values: ArrayLike<number>;
  /** One of three's constants, such as `InterpolateLinear`, or undefined for a custom curve. */
  getInterpolation(): number | undefined;
}

/** three's declarations leave this out. */
interface WithInterpolant {
  createInterpolant: {
    (): { evaluate(time: number): ArrayLike<number> };
    isInterpolantFactoryMethodGLTFCubicSpline?: boolean;
  };
}

// three's InterpolateDiscrete, InterpolateLinear and InterpolateSmooth.
const DISCRETE = 2300;
const LINEAR = 2301;
const SMOOTH = 2302;

/** Any other curve becomes this many straight lines between each two keys. */
const PIECES = 64;

type Keys = Pick<TrackDraft, 'interpolation' | 'times' | 'values'>;

/** The numbers are copied, since the game may go on to trim or scale its tracks. */
export function keysOf(track: ThreeKeys): Keys {
  const times = Float64Array.from(track.times);
  const values = Float64Array.from(track.values);
  const { createInterpolant } = track as unknown as WithInterpolant;
  if (createInterpolant.isInterpolantFactoryMethodGLTFCubicSpline) {
    return { interpolation: 'cubic', times, values };
  }
  const interpolation = track.getInterpolation();
  if (interpolation === DISCRETE) return { interpolation: 'step', times, values };
  if (interpolation === LINEAR || times.length < 2)
    return { interpolation: 'linear', times, values };
  if (interpolation === SMOOTH)
    return { interpolation: 'cubic', times, values: withSlopes(times, values) };
  return resampled(times, createInterpolant.call(track));
}

/** A smooth key's slope is the mean of the lines on either side. The first is level, and so is what follows the last. */
function withSlopes(times: Float64Array, values: Float64Array): number[] {
  const size = values.length / times.length;
  const slopeAfter = (key: number, part: number): number =>
    key === times.length - 1
      ? 0
      : (values[(key + 1) * size + part]! - values[key * size + part]!) /
        (times[key + 1]! - times[key]! || Infinity);
  return [...times.keys()].flatMap((key) => {
    const row = [...values.subarray(key * size, (key + 1) * size)];
    const slopes = row.map((_, part) =>
      key === 0 ? 0 : (slopeAfter(key - 1, part) + slopeAfter(key, part)) / 2,
    );
    return [...slopes, ...row, ...slopes];
  });
}

function resampled(
  keyTimes: Float64Array,
  curve: ReturnType<WithInterpolant['createInterpolant']>,
): Keys {
  const times = Array.from({ length: (keyTimes.length - 1) * PIECES + 1 }, (_, index) => {
    const key = Math.floor(index / PIECES);
    const start = keyTimes[key]!;
    return start + ((keyTimes[key + 1] ?? start) - start) * (index / PIECES - key);
  });
  return {
    interpolation: 'linear',
    times,
    values: times.flatMap((time) => Array.from(curve.evaluate(time))),
  };
}
