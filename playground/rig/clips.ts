// The toy knight's clips, keyed from formulas.
import {
  AnimationClip,
  Euler,
  Quaternion,
  QuaternionKeyframeTrack,
  VectorKeyframeTrack,
} from 'three';
import { ANKLE, SHIN, THIGH } from './figure.js';

const { PI, sin, cos } = Math;
const KEYS_PER_SECOND = 30;

/** Radians about x, y and z. A turn about x swings a hanging limb backwards. */
type Turn = readonly [x: number, y?: number, z?: number];

interface Stance {
  /** How far the root has gone. */
  readonly travel: number;
  readonly hipHeight: number;
  readonly turns: Readonly<Record<string, Turn>>;
}

/** Bends a leg so that its foot is `ahead` of the hip and `lift` above the ground. */
function leg(side: string, hipHeight: number, ahead: number, lift: number): Record<string, Turn> {
  const drop = hipHeight - ANKLE - lift;
  const bend = Math.acos(Math.min(Math.hypot(ahead, drop) / (THIGH + SHIN), 1));
  const swing = Math.atan2(ahead, drop);
  return {
    [`thigh_${side}`]: [-swing - bend],
    [`shin_${side}`]: [2 * bend],
    [`foot_${side}`]: [swing - bend + lift * 2],
  };
}

function standing(breath: number, crouch = 0, turns: Stance['turns'] = {}): Stance {
  const hipHeight = 0.77 + 0.012 * breath - crouch;
  return {
    travel: 0,
    hipHeight,
    turns: {
      ...leg('l', hipHeight, 0.1, 0),
      ...leg('r', hipHeight, -0.1, 0),
      spine: [0.03],
      chest: [-0.03 * breath],
      head: [0.03 * breath],
      plume: [0.1 * breath],
      cape: [0.14 + 0.03 * breath],
      hem: [0.05],
      arm_l: [0, 0, 0.2],
      forearm_l: [-1 + 0.05 * breath],
      arm_r: [0.1, 0, -0.2],
      forearm_r: [-0.8 + 0.05 * breath],
      hand_r: [0.2],
      ...turns,
    },
  };
}

interface Gait {
  /** The ground covered in one cycle. */
  readonly stride: number;
  /** The share of the cycle for which a foot is down. */
  readonly contact: number;
  /** From 0 for a stroll to 1 for a sprint. */
  readonly effort: number;
  /** The share of the cycle at which the left foot lands. The two gaits differ, and `sync` mends that. */
  readonly landing: number;
}

function striding({ stride, contact, effort, landing }: Gait, share: number): Stance {
  const phase = share - landing + 1;
  const bounce = cos(4 * PI * (phase - contact / 2));
  const hipHeight = 0.73 + bounce * (0.025 - 0.07 * effort);
  const step = (side: string, at: number): Record<string, Turn> => {
    const reach = (stride * contact) / 2;
    if (at < contact) return leg(side, hipHeight, reach * (1 - (2 * at) / contact), 0);
    const swing = (at - contact) / (1 - contact);
    return leg(side, hipHeight, -reach * cos(PI * swing), (0.1 + 0.2 * effort) * sin(PI * swing));
  };
  const sway = cos(2 * PI * phase);
  const arm = (0.4 + 0.45 * effort) * sway;
  return {
    ...standing(0, 0, {
      ...step('l', phase % 1),
      ...step('r', (phase + 0.5) % 1),
      spine: [0.06 + 0.26 * effort, 0.14 * sway],
      chest: [0],
      head: [-0.2 * effort, -0.12 * sway],
      plume: [0.2 * bounce],
      cape: [0.25 + 0.5 * effort + 0.06 * bounce],
      hem: [0.15 + (0.1 + 0.2 * effort) * sin(4 * PI * phase)],
      arm_l: [arm * 0.7, 0, 0.2],
      forearm_l: [-1 - 0.4 * effort],
      arm_r: [-arm, 0, -0.25],
      forearm_r: [-0.7 - 0.5 * effort],
      hand_r: [0.2 + 0.5 * effort],
    }),
    travel: stride * share,
    hipHeight,
  };
}

/** Eases through values that stand at these shares of a clip. */
const through =
  (shares: number[], share: number) =>
  (...values: number[]): number => {
    const next = Math.max(
      shares.findIndex((at) => at >= share),
      1,
    );
    const part = (share - shares[next - 1]!) / (shares[next]! - shares[next - 1]!);
    return values[next - 1]! + (values[next]! - values[next - 1]!) * part * part * (3 - 2 * part);
  };

function chopping(share: number): Stance {
  const key = through([0, 0.35, 0.5, 0.7, 1], share);
  return standing(0, 0, {
    spine: [key(0.03, -0.2, 0.35, 0.3, 0.03), key(0, -0.5, 0.5, 0.45, 0)],
    head: [0, key(0, 0.4, -0.4, -0.35, 0)],
    arm_r: [key(0.1, -2.7, -1.3, -0.9, 0.1), 0, key(-0.2, -0.4, -0.3, -0.2, -0.2)],
    forearm_r: [key(-0.8, -1, -0.15, -0.2, -0.8)],
    hand_r: [key(0.2, 0.2, 1.1, 1.1, 0.2)],
    arm_l: [key(0, -0.7, 0.5, 0.4, 0), 0, 0.3],
  });
}

function flinching(share: number): Stance {
  const blow = through([0, 0.2, 1], share)(0, 1, 0);
  return standing(0, 0, {
    spine: [-0.45 * blow],
    head: [-0.4 * blow],
    arm_l: [0, 0, 0.7 * blow],
    arm_r: [0, 0, -0.7 * blow],
  });
}

function dodging(share: number): Stance {
  const key = through([0, 0.15, 0.4, 0.7, 1], share);
  const lift = key(0, 0, 0.4, 0, 0);
  const crouched = standing(0, key(0, 0.16, 0.12, 0.22, 0), {
    spine: [key(0, 0.4, 0.3, 0.5, 0)],
    arm_l: [key(0, -0.8, -1, -0.6, 0), 0, 0.2],
    cape: [key(0.14, 0.1, -0.1, 0.6, 0.14)],
  });
  return {
    ...crouched,
    hipHeight: crouched.hipHeight + lift,
    travel: through([0, 0.1, 0.75, 1], share)(0, 0, -1.6, -1.6),
  };
}

function clipOf(
  name: string,
  duration: number,
  stanceAt: (share: number) => Stance,
): AnimationClip {
  const count = Math.round(duration * KEYS_PER_SECOND);
  const times = Array.from({ length: count + 1 }, (_, key) => key / KEYS_PER_SECOND);
  const stances = times.map((_, key) => stanceAt(key / count));
  const rotationOf = ([x, y = 0, z = 0]: Turn) =>
    new Quaternion().setFromEuler(new Euler(x, y, z)).toArray();
  return new AnimationClip(name, duration, [
    new VectorKeyframeTrack(
      'root.position',
      times,
      stances.flatMap(({ travel }) => [0, 0, travel]),
    ),
    new VectorKeyframeTrack(
      'hips.position',
      times,
      stances.flatMap(({ hipHeight }) => [0, hipHeight, 0]),
    ),
    ...Object.keys(stances[0]!.turns).map(
      (bone) =>
        new QuaternionKeyframeTrack(
          `${bone}.quaternion`,
          times,
          stances.flatMap(({ turns }) => rotationOf(turns[bone]!)),
        ),
    ),
  ]);
}

export function buildClips(): AnimationClip[] {
  return [
    clipOf('Idle', 2, (share) => standing(sin(2 * PI * share))),
    clipOf('Walk', 0.8, (share) =>
      striding({ stride: 1.2, contact: 0.55, effort: 0, landing: 0 }, share),
    ),
    clipOf('Run', 0.6, (share) =>
      striding({ stride: 2.4, contact: 0.3, effort: 1, landing: 1 / 3 }, share),
    ),
    clipOf('Chop', 0.8, chopping),
    clipOf('Flinch', 0.4, flinching),
    clipOf('Dodge', 0.7, dodging),
  ];
}
