// One scene with every action, value and easing. It runs in Node and in QuickJS, and the stored
// snapshots were taken from it.
import * as cue from 'cueframe';
import { createActor } from './fixtures/actor.js';

const { by, emit, frames, from, fromTo, parallel, repeat, sequence, to, wait } = cue;

const FAMILIES = 'quad cubic quart quint sine expo circ back elastic bounce'.split(' ');
const LONG = frames(37);
const points = [0, 1, 2, 3].map((n) => ({ x: n * n * 11.3, y: (n % 2) * 70.1 }));
const steps = () =>
  sequence(to({ x: 3.3 }, frames(5)), emit('cue', { n: 1 }), by({ x: 7 }, frames(19)));

const easings = [
  'linear',
  cue.cubicBezier(0.3, -0.4, 0.2, 1.3),
  cue.steps(7, 'start'),
  ...['In', 'Out', 'InOut'].flatMap((way) => [
    cue.back(way, 2.5),
    cue.elastic(way, 1.7, 0.23),
    ...FAMILIES.map((family) => family + way),
  ]),
];

/** For each name: what its target holds, and the action to play on it. */
const exhibits = (targets) => ({
  ...Object.fromEntries(
    easings.map((easing, n) => [`easing${n}`, [{}, to({ x: 97.7 }, LONG, easing)]]),
  ),
  from: [{}, from({ x: 50 }, LONG, 'sineOut')],
  fromTo: [{ scale: { y: 1 } }, fromTo({ scale: { y: 0 } }, { scale: { y: 2 } }, LONG)],
  stacked: [{}, parallel(to({ x: 100 }, LONG), by({ x: 30 }, LONG, 'expoOut'))],
  takenOver: [{}, parallel(to({ x: 100 }, LONG), sequence(wait(0.1), to({ x: -9 }, LONG)))],
  set: [{ on: false }, cue.yoyo(sequence(cue.set({ on: true }), wait(0.3)))],
  repeat: [{}, repeat(sequence(by({ x: 0.7 }, frames(3)), emit('cue')))],
  yoyo: [{}, cue.yoyo(sequence(to({ x: 9 }, frames(4)), to({ x: 2 }, frames(5))))],
  reverse: [{}, cue.reverse(fromTo({ x: 1 }, { x: 8 }, LONG, 'quadIn'))],
  speed: [{}, cue.speed(steps(), 0.7)],
  ease: [{}, cue.ease(steps(), 'bounceOut')],
  withTarget: [{}, cue.withTarget(targets.first, by({ x: 5 }, LONG))],
  stagger: [{}, cue.stagger([targets.first, targets.second], from({ y: 4 }, LONG), 0.3)],
  flipbook: [{ image: '' }, cue.flipbook(['a', 'b', 'c'], { fps: 7, events: { 2: 'cue' } })],
  color: [
    { tint: 0x336699, css: '#fa0', rgb: { r: 1, g: 0, b: 0.5 } },
    to(
      { tint: cue.color(0xffcc00), css: cue.color('#1238'), rgb: cue.color({ r: 0, g: 1, b: 0 }) },
      LONG,
    ),
  ],
  angles: [{ y: 3 }, to({ x: cue.degrees(300), y: cue.radians(-3) }, LONG)],
  quaternion: [
    { q: { x: 0, y: 0, z: 0, w: 1 } },
    to({ q: cue.quaternion({ x: 1, y: 2, z: 3, w: -1 }) }, LONG),
  ],
  snap: [{}, to({ x: cue.snap(9, 0.25) }, LONG)],
  keyframes: [{}, to({ x: cue.keyframes([4, { value: -2, at: 0.5, easing: 'sineIn' }, 6]) }, LONG)],
  jump: [{ y: 0 }, cue.jump({ x: 9, y: 1 }, 30, LONG, { hops: 2 })],
  bezier: [{ y: 0, turn: 0 }, cue.bezier(points, LONG, { face: 'turn', constantSpeed: true })],
  catmullRom: [
    { y: 0, turn: 0 },
    cue.catmullRom(points, LONG, { face: 'turn', degrees: true, relative: true }),
  ],
  wobbles: [{}, parallel(cue.shake({ x: 5 }, LONG, { seed: 3 }), cue.punch({ x: 9 }, LONG))],
  ...Object.fromEntries(
    [8, 20, 45].map((damping) => [
      `spring${damping}`,
      [
        {},
        parallel(
          [1, -1].map((side) =>
            sequence(
              wait(0.05 + side / 20),
              cue.spring({ x: side * 9 }, { stiffness: 100, damping }),
            ),
          ),
        ),
      ],
    ]),
  ),
});

/** The scene on frame 12, with everything in mid-play. */
export function showcase() {
  const stage = new cue.Stage();
  const targets = { first: { x: 0, y: 0 }, second: { x: 0, y: 0 }, hero: { x: 0, image: '' } };
  const group = stage.group({ id: 'slow' });
  group.speed = 0.9;
  const actor = createActor(stage, targets.hero);
  for (const [id, [fields, action]] of Object.entries(exhibits(targets))) {
    targets[id] = { x: 0.1, ...fields };
    (id === 'from' ? group : stage).play(targets[id], action, { id });
  }
  actor.play('jab');
  while (stage.frame < 12) stage.step();
  stage.find('snap').speed = -0.5;
  stage.find('easing0').pause();
  actor.play('kick');
  actor.freezeFrames(3);
  return { stage, targets };
}

/** Plays on, and gives the events, and a copy of the targets on each of `frameList`. */
export function follow({ stage, targets }, frameList) {
  const events = [];
  stage.on('cue', ({ frame, target, data = null }) => {
    events.push([frame, Object.keys(targets).find((name) => targets[name] === target), data]);
  });
  const values = frameList.map((frame) => {
    while (stage.frame < frame) stage.step();
    return JSON.parse(JSON.stringify(targets));
  });
  return { frames: frameList, values, events, size: stage.size };
}
