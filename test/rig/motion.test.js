import {
  Actor,
  Stage,
  call,
  defineMoves,
  ease,
  frameData,
  frames,
  parallel,
  release,
  repeat,
  reverse,
  sequence,
  speed,
  to,
  wait,
  withTarget,
  yoyo,
} from 'cueframe';
import { Pose, motion, readRig } from 'cueframe/rig';
import { describe, expect, test } from 'vitest';
import { expectRefusal, isFreed, run, sample } from '../support.js';
import { FIGURE } from './figure.js';
import { glbOf } from './files.js';
import { clips, mix, near, rig, setUp } from './support.js';

const { a, b, c, still, twist, smile } = clips;

describe('a motion', () => {
  test('has run k frames after tick k, ends with its clip, and leaves its last pose', () => {
    const { stage, play, hand } = setUp();
    expect(hand()).toBe(0);
    const animation = play(motion(a));
    expect(sample(stage, 3, hand)).toEqual(near([11, 12, 13]));
    run(stage, 56);
    expect(animation.state).toBe('playing');
    expect(sample(stage, 3, hand)).toEqual([70, 70, 70]);
    expect([animation.state, stage.size, motion(a).duration]).toEqual(['finished', 0, 1]);
  });

  test('with no fade shows its first frame at once on a new pose, and not before its tick on another', () => {
    const { stage, play, hand } = setUp();
    play(motion(a)).cancel();
    expect(hand()).toBe(10);
    play(motion(b));
    expect([hand(), ...sample(stage, 1, hand)]).toEqual(near([10, 101]));
  });

  test.for([
    ['speed', speed(motion(a), 2), [30, 50, 70, 70]],
    ['reverse', reverse(motion(a)), [60, 50, 40, 30]],
    ['yoyo', yoyo(speed(motion(a), 3)), [40, 70, 40, 10]],
    ['ease', ease(speed(motion(a), 1.5), 'quadIn'), [13.75, 25, 43.75, 70]],
    ['sequence', sequence(wait(frames(5)), motion(c), motion(a)), [1005, 1015, 1025, 15]],
    ['repeat', repeat(motion(c)), [1010, 1020, 1030, 1010]],
  ])('goes inside %s', ([, action, expected]) => {
    const { stage, play, hand } = setUp();
    play(action);
    expect(expected.map(() => (run(stage, 10), hand()))).toEqual(near(expected));
  });

  test('moves another target through withTarget', () => {
    const { stage, body, hand } = setUp();
    stage.play({}, withTarget(body, motion(a)));
    expect(sample(stage, 2, hand)).toEqual(near([11, 12]));
  });

  test('can be sought, to its start too, and played backwards, in silence', () => {
    const { stage, play, hand, heard } = setUp();
    play(motion(b)).finish();
    const animation = play(sequence(motion(a, { events: { hit: 0.5 } }), motion(c)));
    const at = (seconds) => (animation.seek(seconds), hand());
    expect([0, 1.25, 0.75, 1, 0, 1.5, 0.6].map(at)).toEqual(near([10, 1015, 55, 70, 10, 1030, 46]));
    animation.speed = -6;
    expect(sample(stage, 2, hand)).toEqual(near([40, 34]));
    expect(heard).toEqual([]);
  });

  test('of one pose ends at once, unless it is held', () => {
    const { stage, play, hand } = setUp();
    const animation = play(motion(still));
    stage.step();
    expect([animation.state, hand()]).toEqual(['finished', 500]);
    expect(motion(c, { hold: 1 }).duration).toBe(1.5);
    play(motion(c, { hold: Infinity, layer: 'arms' }));
    run(stage, 100);
    expect(hand()).toBe(1030);
  });

  test('turns bones and sets morph weights', () => {
    const { stage, body, pose, play } = setUp();
    play(parallel(motion(twist), motion(smile, { layer: 'whole' })));
    run(stage, 20);
    const turn = (angle) => near({ x: 0, y: Math.sin(angle / 2), z: 0, w: Math.cos(angle / 2) });
    body.yaw = 1;
    expect(pose.rotation('hand.r')).toEqual(turn(Math.PI / 6));
    expect(pose.worldRotation('hand.r')).toEqual(turn(Math.PI / 6 + 1));
    expect(pose.morphs('face')).toEqual(near([1 / 3, 2 / 3]));
  });

  test("worldPosition applies the target's x, z and yaw, and position does not", () => {
    const { body, pose, play } = setUp();
    play(motion(a));
    Object.assign(body, { x: 3, z: 4, yaw: Math.PI / 2 });
    expect(pose.position('hand.r')).toEqual({ x: 10, y: 1, z: 0 });
    expect(pose.worldPosition('handr')).toEqual(near({ x: 3, y: 1, z: -6 }));
  });
});

describe('events', () => {
  test('fire on the first tick that reaches their time, in each pass', () => {
    const { stage, play, heard } = setUp();
    play(repeat(motion(c, { events: { step: [0.5, 0, 0.11], hit: Math.fround(0.2) } }), 2));
    run(stage, 70);
    expect(heard.join()).toBe('step 1,step 7,hit 12,step 30,step 30,step 37,hit 42,step 60');
  });

  test('all fire, in order, in a tick that jumps over them, and each sees the pose of its instant', () => {
    const { stage, play, hand } = setUp();
    const seen = [];
    stage.on('hit', () => seen.push(hand()));
    play(
      sequence(
        motion(a, { events: { hit: [0.25, 0.5, 1] } }),
        call(() => seen.push('end')),
      ),
    );
    stage.step(5);
    expect(seen).toEqual(near([25, 40, 70, 'end']));
  });

  test('are mirrored by reverse, and fire both ways in a yoyo', () => {
    const events = { hit: 0.1, step: 0.5 };
    const heardOf = (action) => {
      const { stage, play, heard } = setUp();
      play(action);
      run(stage, 60);
      return heard.join();
    };
    expect(heardOf(reverse(motion(c, { events })))).toBe('step 1,hit 24');
    expect(heardOf(yoyo(motion(c, { events })))).toBe('hit 6,step 30,hit 54');
  });

  test("are in a move's frame data", () => {
    const { length, events } = frameData({
      action: speed(motion(a, { events: { hit: 0.55 } }), 2),
    });
    expect([length, events]).toEqual([30, [{ name: 'hit', frame: 17 }]]);
  });

  test('stop at a cancel from their own listener', () => {
    const { stage, play, heard, hand } = setUp();
    const animation = play(motion(a, { events: { hit: 0.1, step: 0.1 } }));
    stage.on('hit', () => animation.cancel());
    stage.step(1);
    expect([heard, hand()]).toEqual([['hit 1'], near(16)]);
  });

  test('within float rounding of a frame fall on it, as a length does, late in a long clip too', async () => {
    const seconds = Math.fround(4001 / 60);
    expect(seconds * 720000 - 4001 * 12000).toBeGreaterThan(0.5);
    const [track] = FIGURE.clips[0].tracks;
    const long = await readRig(
      glbOf({
        ...FIGURE,
        clips: [
          { name: 'long', tracks: [{ ...track, times: [0, seconds], interpolation: 'STEP' }] },
        ],
      }),
    );
    const [stage, body] = [new Stage(), {}];
    const pose = new Pose(stage, body, long);
    const frame = [];
    stage.on('hit', (event) => frame.push(event.frame));
    const animation = stage.play(
      body,
      motion(long.clip('long'), { events: { hit: [0.41667, seconds] } }),
    );
    run(stage, 4001);
    expect([animation.state, frame, pose.position('hand.r').x]).toEqual([
      'finished',
      [25, 4001],
      70,
    ]);
  });
});

describe('a fade', () => {
  test('goes evenly from the outgoing clip, which moves on in silence', () => {
    const { stage, play, hand, heard } = setUp();
    const first = play(motion(a, { events: { hit: frames(12) } }));
    run(stage, 10);
    play(motion(b, { fade: frames(4) }));
    expect(sample(stage, 5, hand)).toEqual(
      near([mix(21, 101, 0.25), mix(22, 102, 0.5), mix(23, 103, 0.75), 104, 105]),
    );
    run(stage, 44);
    expect([first.state, heard]).toEqual(['playing', []]);
    stage.step();
    expect([first.state, hand()]).toEqual(['finished', near(150)]);
  });

  test('keeps the outgoing speed, and wraps an outgoing loop', () => {
    const { stage, play, hand } = setUp();
    play(repeat(speed(motion(a), 2)));
    run(stage, 28);
    play(motion(b, { fade: frames(10) }));
    run(stage, 5);
    expect(hand()).toEqual(near(mix(16, 105, 0.5)));
  });

  test('makes no jump when it is interrupted, or when a clip fades into itself', () => {
    const { stage, play, hand } = setUp();
    play(motion(a));
    for (const clip of [b, a, a, c, c, b, a]) {
      run(stage, 7);
      const before = hand();
      play(motion(clip, { fade: 0.5 }));
      stage.step(0.00001);
      expect(Math.abs(hand() - before)).toBeLessThan(0.1);
    }
  });

  test('that is interrupted on every tick keeps no more clips than it has ticks', () => {
    const { stage, play, pose } = setUp();
    for (let tick = 0; tick < 200; tick++) {
      play(motion(a, { fade: frames(6) }));
      stage.step();
    }
    expect(pose.clips().length).toBe(6);
  });

  test('is held, with both its clips, by hit-stop', () => {
    const { stage, body, hand } = setUp();
    const moves = defineMoves({
      idle: { action: repeat(motion(a)) },
      hit: { action: motion(b, { fade: frames(4) }) },
    });
    const hero = new Actor(stage, body, { moves, rest: 'idle' });
    run(stage, 10);
    hero.play('hit');
    run(stage, 2);
    hero.freezeFrames(3);
    const half = mix(22, 102, 0.5);
    expect(sample(stage, 4, hand)).toEqual(near([half, half, half, mix(23, 103, 0.75)]));
  });

  test.for([
    ['repeat', (step) => repeat(step)],
    ['sequence', (step) => sequence(step, step, step, step, step)],
    ['repeat of a parallel', (step) => repeat(parallel(step, wait(0.1)))],
  ])('does not start again at each pass of a %s, and may outlast one', ([, loop]) => {
    for (const layer of ['base', 'arms']) {
      const { stage, play, hand } = setUp();
      play(loop(motion(c, { fade: 0.75, layer })));
      const expected = Array.from(
        { length: 130 },
        (_, tick) => (1001 + (tick % 30)) * Math.min((tick + 1) / 45, 1),
      );
      expect(sample(stage, 130, hand)).toEqual(near(expected));
    }
  });

  test('does not start again as a looping yoyo comes home', () => {
    const { stage, play, hand } = setUp();
    play(repeat(yoyo(motion(c, { fade: 0.1 }))));
    run(stage, 57);
    expect(sample(stage, 6, hand)).toEqual(near([1002, 1001, 1000, 1001, 1002, 1003]));
  });

  test('between two steps is retraced by a yoyo', () => {
    const { stage, play, hand } = setUp();
    play(yoyo(sequence(motion(c), motion(a, { fade: 0.2 }))));
    const values = sample(stage, 179, hand);
    expect(values).toEqual(near([...values].reverse()));
    expect(values[35]).toEqual(near(mix(1030, 16, 0.5)));
  });

  test('to a single pose goes on after its motion has ended', () => {
    const { stage, play, hand } = setUp();
    play(motion(still, { fade: frames(4) }));
    expect(sample(stage, 7, hand)).toEqual(near([0, 125, 250, 375, 500, 500, 500]));
    expect(stage.size).toBe(0);
  });

  test('that is cancelled leaves the base layer as it is, and the next starts from there', () => {
    const { stage, play, hand } = setUp();
    const animation = play(motion(a, { fade: frames(20) }));
    run(stage, 10);
    animation.cancel();
    expect(sample(stage, 30, hand)).toEqual(near(Array(30).fill(10)));
    play(motion(b, { fade: 1 }));
    stage.step(0.00001);
    expect(hand()).toBeCloseTo(10, 1);
  });
});

describe('a loop that loses its layer', () => {
  test('leaves it alone while another has it, and then fades back in at its next pass', () => {
    const { stage, play, hand, heard } = setUp();
    play(repeat(motion(c, { fade: frames(2), events: { step: [0, 0.25] } })));
    run(stage, 10);
    play(motion(a));
    run(stage, 80);
    expect([hand(), heard]).toEqual([70, ['step 1', 'step 90']]);
    expect(sample(stage, 2, hand)).toEqual(near([mix(70, 1001, 0.5), 1002]));
  });

  test('does not take it back between the passes of another', () => {
    const { stage, play, hand } = setUp();
    play(repeat(motion(c)));
    run(stage, 30);
    play(repeat(motion(a)));
    expect(Math.max(...sample(stage, 200, hand))).toBe(70);
  });
});

describe('a layer', () => {
  test('overrides the bones under its mask', () => {
    const { stage, play, hand, foot } = setUp();
    play(motion(a));
    play(motion(b, { layer: 'arms' }));
    run(stage, 10);
    expect([hand(), foot()]).toEqual(near([110, 20]));
  });

  test('lets through what its clip does not key', () => {
    const { stage, play, hand } = setUp();
    play(parallel(motion(a), motion(smile, { layer: 'whole' })));
    run(stage, 10);
    expect(hand()).toEqual(near(20));
  });

  test('that is additive adds what its clip has moved since its first frame', () => {
    const { stage, play, pose, foot } = setUp();
    play(parallel(motion(a), motion(c, { layer: 'flinch', fade: frames(20) })));
    run(stage, 10);
    expect(foot()).toEqual(near(20 + 10 / 2));
    play(parallel(motion(twist), motion(twist, { layer: 'flinch' })));
    run(stage, 30);
    expect(pose.rotation('spine')).toEqual(near({ x: 0, y: Math.SQRT1_2, z: 0, w: Math.SQRT1_2 }));
  });

  test('that adds from the rest pose, or adds a single pose, adds all of the difference', () => {
    const [stage, body] = [new Stage(), {}];
    const layers = { lean: { additive: 'rest', mask: ['hand.r'] }, aim: { additive: true } };
    const pose = new Pose(stage, body, rig, { layers });
    stage.play(
      body,
      parallel(motion(a), motion(b, { layer: 'lean' }), motion(still, { layer: 'aim', hold: 1 })),
    );
    stage.step();
    expect(['hand.r', 'foot.l'].map((bone) => pose.position(bone).x)).toEqual(near([612, 511]));
  });

  test('fades out when nothing follows, and then costs nothing', () => {
    const { stage, play, hand, pose } = setUp();
    play(motion(c, { layer: 'arms', fade: frames(4) }));
    run(stage, 29);
    expect(sample(stage, 6, hand)).toEqual(near([1030, 772.5, 515, 257.5, 0, 0]));
    expect([stage.size, pose.clips('arms')]).toEqual([0, []]);
  });

  test('fades out after a cancel, while its clip moves on', () => {
    const { stage, play, hand } = setUp();
    const animation = play(motion(a, { layer: 'arms', fadeOut: frames(4) }));
    run(stage, 10);
    animation.cancel();
    expect([hand(), ...sample(stage, 4, hand)]).toEqual(near([20, 21 * 0.75, 11, 23 / 4, 0]));
  });

  test("fades out in its group's time", () => {
    const { stage, body, hand } = setUp();
    const group = stage.group();
    group.play(body, motion(c, { layer: 'arms', fade: frames(4) }));
    run(stage, 31);
    group.pause();
    expect(sample(stage, 9, hand).at(-1)).toEqual(near(772.5));
    group.resume();
    expect(sample(stage, 3, hand)).toEqual(near([515, 257.5, 0]));
  });

  test('that is fading out is taken over with no jump', () => {
    const { stage, play, hand } = setUp();
    play(motion(c, { layer: 'arms', fade: frames(4) }));
    run(stage, 32);
    play(motion(a, { layer: 'arms', fade: 1 }));
    stage.step(0.00001);
    expect([hand(), stage.size]).toEqual([expect.closeTo(515, 0), 1]);
  });
});

test('a seek gives the pose that plain play gives, whichever way it comes', () => {
  const fade = 0.2;
  const action = parallel(
    sequence(
      repeat(motion(c, { fade: 0.7 }), 3),
      motion(a, { fade }),
      wait(0.3),
      motion(still, { fade }),
      wait(0.5),
    ),
    sequence(
      wait(0.2),
      motion(c, { layer: 'arms', fade }),
      wait(0.1),
      motion(twist, { layer: 'arms', fade }),
      wait(1),
    ),
    sequence(wait(1.7), motion(c, { fade })),
    sequence(wait(0.4), repeat(yoyo(motion(c, { layer: 'flinch', fade })), 2)),
  );
  const start = () => {
    const scene = setUp();
    scene.play(repeat(motion(b), 2));
    run(scene.stage, 50);
    return { ...scene, animation: scene.play(action), read: () => [scene.hand(), scene.foot()] };
  };
  const plain = start();
  const expected = [plain.read(), ...sample(plain.stage, 195, plain.read)];
  const { animation, read } = start();
  for (let visit = 1; visit < 800; visit++) {
    const tick = (visit * visit * 37) % 196;
    animation.seek(frames(tick));
    expect(read(), `tick ${tick}`).toEqual(near(expected[tick]));
  }
});

describe('a pose', () => {
  test('and its rig and clips work through a proxy', () => {
    const wrap = (object) =>
      new Proxy(object, {
        get: (holder, key) => (typeof holder[key] === 'object' ? wrap(holder[key]) : holder[key]),
      });
    const [stage, body] = [new Stage(), {}];
    const pose = wrap(new Pose(wrap(stage), body, wrap(rig)));
    stage.play(body, motion(wrap(pose.rig.clip('a'))));
    stage.step();
    expect(pose.position('hand.r').x).toEqual(near(11));
  });

  test('plays the clip of the same file read again', async () => {
    const { stage, play, hand } = setUp();
    play(motion((await readRig(glbOf(FIGURE))).clip('b')));
    expect(sample(stage, 1, hand)).toEqual(near([101]));
  });

  test('that is disposed cancels its motions, and makes room for another', () => {
    const { stage, body, pose, play } = setUp();
    const animations = [
      play(repeat(motion(a))),
      play(motion(b, { layer: 'arms', fade: 1 })),
      play(to({ x: 1 }, 9)),
    ];
    stage.step();
    pose.dispose();
    expect([...animations.map(({ state }) => state), stage.size]).toEqual([
      'cancelled',
      'cancelled',
      'playing',
      1,
    ]);
    expectRefusal(() => play(motion(a)), /has no pose/);
    expect(new Pose(stage, body, rig).position('hand.r').x).toBe(0);
  });

  test('lets a released target be freed', async () => {
    const stage = new Stage();
    const ref = (() => {
      const body = {};
      const pose = new Pose(stage, body, rig, { layers: { arms: {} } });
      stage.play(body, parallel(motion(a), motion(b, { layer: 'arms', fade: 1 })));
      stage.step();
      pose.position('root');
      release(stage, body);
      return new WeakRef(body);
    })();
    stage.step();
    expect([await isFreed(ref), stage.size]).toEqual([true, 0]);
  });
});

test('bad input is refused by name', async () => {
  const { stage, body, pose, play } = setUp();
  const other = await readRig(glbOf({ ...FIGURE, clips: [{ ...FIGURE.clips[1], name: 'a' }] }));
  for (const [work, message] of [
    [() => rig.clip('wlak'), /no clip named "wlak". Did you mean "walk"/],
    [() => pose.position('elbow'), /no bone named "elbow". It has "root", /],
    [() => motion('walk'), /clip from rig.clip/],
    [() => motion(a, { fade: -1 }), /fade must be/],
    [() => motion(a, { fdae: 1 }), /no option named "fdae". Did you mean "fade"/],
    [() => motion(a, { root: 1 }), /root must be/],
    [() => motion(a, { events: { hit: 33 } }), /"hit" at 33 s is after the end of "a", at 1 s/],
    [() => motion(a, { events: { hit: '1' } }), /"hit" must be a finite number/],
    [() => stage.play({}, sequence(wait(1), motion(a))), /has no pose/],
    [() => play(motion(a, { layer: 'amrs' })), /no layer named "amrs". Did you mean "arms"/],
    [() => play(motion(a, { root: 'tail' })), /no bone named "tail"/],
    [() => play(motion(other.clip('a'))), /"a" is of another rig/],
    [() => new Pose(stage, body, rig), /already has a pose/],
    [() => new Pose(stage, {}, Promise.resolve(rig)), /await readRig/],
    [
      () => new Pose(stage, {}, rig, { layers: { arms: { mask: 'spien' } } }),
      /"arms".*Did you mean "spine"/,
    ],
    [() => new Pose(stage, {}, rig, { layers: { base: {} } }), /"base" is always there/],
  ]) {
    expectRefusal(work, message);
  }
  expect(stage.size).toBe(0);
});
