import { Stage } from 'cueframe';
import { Pose, readRig } from 'cueframe/rig';
import { expect } from 'vitest';
import { FIGURE, LAYERS } from './figure.js';
import { glbOf } from './files.js';

export const rig = await readRig(glbOf(FIGURE));
export const clips = Object.fromEntries(rig.clipNames.map((name) => [name, rig.clip(name)]));

/** A figure on a stage. `hand` and `foot` give those bones' x, and `heard` lists the events. */
export function setUp(stage = new Stage()) {
  const body = { x: 0, z: 0, yaw: 0, speed: 0, side: 0 };
  const pose = new Pose(stage, body, rig, { layers: LAYERS });
  const heard = [];
  for (const name of ['hit', 'step']) stage.on(name, ({ frame }) => heard.push(`${name} ${frame}`));
  const [hand, foot] = ['hand.r', 'foot.l'].map((bone) => () => pose.position(bone).x);
  return { stage, body, pose, heard, hand, foot, play: (action) => stage.play(body, action) };
}

/** Matches numbers, and arrays and objects of them, give or take rounding. */
export function near(value) {
  if (typeof value === 'number') return expect.closeTo(value, 5);
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(near);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, near(field)]));
}

export const mix = (from, to, share) => from + (to - from) * share;
