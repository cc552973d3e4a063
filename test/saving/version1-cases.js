// States that the stored random games hold seldom or never. Each case runs on any build: the first
// release made its snapshot, and showed how it goes on. The stored ones must never change.
//
//   moves   the hero's, given the library and the scene. Its rest move is `idle`, if it has one
//   before  what is done up to the snapshot
//   after   a generator that goes on from there. The scene is looked at on each `yield`

class Texture {
  constructor(name) {
    this.name = name;
  }
}

const run = ({ stage }, ticks) => {
  for (let tick = 0; tick < ticks; tick++) stage.step();
};

function* ticks({ stage }, count) {
  for (let tick = 0; tick < count; tick++) yield stage.step();
}

/** The hero plays one move, and is saved some ticks into it. */
const inMove = (ticksBefore, action, ticksAfter = 14) => ({
  moves: (cue, scene) => ({ move: { action: action(cue, scene) } }),
  before(_cue, scene) {
    scene.actors[0].play('move');
    run(scene, ticksBefore);
  },
  after: (_cue, scene) => ticks(scene, ticksAfter),
});

const slide = ({ by, frames }, count = 4) => by({ x: 8, y: 4, z: 2 }, frames(count), 'quadIn');
const fade = ({ fromTo, frames }, count = 10) => fromTo({ glow: 0 }, { glow: 5 }, frames(count));
const reversed = (cue) => cue.reverse(cue.parallel(slide(cue), fade(cue)));
const byHand = (cue) =>
  cue.parallel(cue.sequence(cue.wait(cue.frames(6)), cue.reverse(slide(cue))), fade(cue));

/** A move whose target was released some ticks in. The game that restores has a new sword. */
const afterRelease = (body) => ({
  ...inMove(2, (cue, { targets }) =>
    cue.parallel(cue.withTarget(targets.sword, body(cue)), fade(cue)),
  ),
  before(cue, scene) {
    scene.actors[0].play('move');
    run(scene, 2);
    cue.release(scene.stage, scene.targets.sword);
    run(scene, 1);
  },
});

export const CASES = {
  'a reversed parallel, before its short branch': inMove(3, reversed),
  'a reversed parallel, inside its short branch': inMove(8, reversed),
  'the same timing written by hand': inMove(8, byHand),
  'both of those in one move': inMove(18, (cue) => cue.sequence(byHand(cue), reversed(cue))),
  'a reversed parallel whose short branch is a sequence of one': inMove(8, (cue) =>
    cue.reverse(cue.parallel(cue.sequence(slide(cue)), fade(cue))),
  ),
  'a reversed parallel, reversed again inside a longer one': inMove(8, (cue) =>
    cue.reverse(cue.parallel(reversed(cue), cue.wait(cue.frames(12)))),
  ),
  'a parallel reversed twice, on the way back of a yoyo': inMove(13, (cue) =>
    cue.yoyo(cue.reverse(reversed(cue))),
  ),
  'a reversed parallel with a jump and a path that turns': inMove(8, (cue) => {
    const points = [0, 3, 9].map((x) => ({ x, y: x * x }));
    return cue.reverse(
      cue.parallel(
        cue.jump({}, 5, cue.frames(5), { relative: true }),
        cue.catmullRom(points, cue.frames(4), { relative: true, face: 'z' }),
        fade(cue),
      ),
    );
  }),
  'an odd key before nested ones, and keys with a dot or a dollar': inMove(
    3,
    ({ to, frames, color }) =>
      to({ x: 4, arm: { $: 3, 'a.b': 5, tint: color('#f80') }, y: 2, z: 1 }, frames(8)),
  ),

  'empty objects among the properties': inMove(7, ({ to, by, sequence, frames }) =>
    sequence(
      to({ x: 4, arm: {}, y: 2, z: 1 }, frames(4)),
      by({ glow: 3, arm: { inner: {} } }, frames(6)),
    ),
  ),

  'a released target in a by': afterRelease((cue) => slide(cue, 8)),
  'a released target in a sequence': afterRelease((cue) => cue.sequence(slide(cue), slide(cue))),
  'a cue on another target that has yet to fire': inMove(1, (cue, { targets }) =>
    cue.stagger([targets.hero, targets.sword], cue.emit('cue'), cue.frames(3)),
  ),

  'two wobbles on a value that they must leave exact': {
    ...inMove(3, ({ parallel, shake, punch, frames }) =>
      parallel(shake({ tiny: 900 }, frames(7)), punch({ tiny: 700 }, frames(9))),
    ),
    isExact: true,
  },

  'a loop that is about to forget its old passes': {
    before({ repeat, to, by, sequence, frames }, scene) {
      const creep = sequence(to({ y: 0 }, frames(2)), by({ x: 3 }, frames(1)));
      scene.stage.play(scene.targets.hero, repeat(creep), { id: 'loop' });
      // Each pass finds another value, so no two are alike.
      for (let lap = 0; lap < 14; lap++) {
        scene.targets.hero.y = lap * lap;
        run(scene, 3);
      }
    },
    *after(_cue, scene) {
      for (let lap = 14; lap < 17; lap++) {
        scene.targets.hero.y = lap * lap;
        run(scene, 3);
      }
      for (let lap = 16; lap > 3; lap--) yield scene.stage.find('loop').seek((lap + 0.2) / 20);
    },
  },

  "a custom action's progress, which a call does not give it twice": inMove(
    4,
    ({ parallel, custom, sequence, wait, call, frames, ease }, { log }) =>
      ease(
        parallel(
          custom({
            duration: frames(8),
            start: () => ({ own: [1, -0] }),
            update: (_, progress, { own }) => log.push([progress, Object.is(own[1], -0)]),
          }),
          sequence(
            wait(frames(4)),
            call(() => log.push('call')),
          ),
        ),
        (t) => Math.min(t, 0.5),
      ),
  ),

  'a yoyo that is home while the rest plays on': {
    before({ parallel, yoyo, from, wait, frames }, scene) {
      const action = parallel(yoyo(from({ x: 9 }, frames(2))), wait(frames(10)));
      scene.stage.play(scene.targets.hero, action, { id: 'yoyo' });
      run(scene, 6);
    },
    *after({ frames }, scene) {
      yield* ticks(scene, 1);
      for (const frame of [3, 2, 1, 5]) yield scene.stage.find('yoyo').seek(frames(frame));
    },
  },

  'actors that decide in another order than they were made in': {
    actorCount: 3,
    moves: (cue) => ({ first: { action: fade(cue) }, second: { action: fade(cue), priority: 1 } }),
    before(_cue, { actors }) {
      // A request from a listener waits for the end of the next tick.
      const stop = actors[1].on('enter', () => {
        for (const index of [2, 0, 1]) actors[index].play('second');
      });
      actors[1].play('first');
      stop();
    },
    after: (_cue, scene) => ticks(scene, 2),
  },

  'a texture that another move left showing': {
    moves({ flipbook, parallel, sequence, set, to, emit, frames, color, spring, yoyo, wait }) {
      const textures = (...names) => names.map((name) => new Texture(name));
      const [worn, gone, ...stand] = textures('worn', 'gone', 'stand0', 'stand1', 'stand2');
      const fidget = parallel(
        to({ arm: { tint: color('#123') }, x: () => 1, y: 2 }, frames(9), 'sineIn'),
        spring({ z: 1, glow: () => 2 }),
        sequence(emit('cue', [{}, [{}]]), set({ skin: worn })),
        sequence(emit('cue'), parallel(sequence(emit('cue'), flipbook(stand, { fps: 30 })))),
      );
      return {
        idle: { action: fidget, exit: { skin: gone } },
        move: { action: yoyo(sequence(set({ image: 'hit', skin: 'bare' }), wait(frames(2)))) },
      };
    },
    before(_cue, scene) {
      run(scene, 3);
      scene.actors[0].play('move');
      run(scene, 1);
    },
    after: (_cue, scene) => ticks(scene, 3),
  },
};

function setUp(cue, { moves, actorCount = 1 }) {
  const stage = new cue.Stage();
  const newTarget = () => ({ x: 1, y: 2, z: 3, glow: 0, tiny: 1e-7, image: '', skin: '' });
  const hero = { ...newTarget(), arm: { $: 0, 'a.b': 0, tint: '#000' } };
  const scene = { stage, targets: { hero, sword: newTarget() }, log: [], actors: [] };
  stage.on('cue', ({ frame }) => scene.log.push(`cue ${frame}`));
  for (let index = 0; moves && index < actorCount; index++) {
    const all = { idle: { action: cue.repeat(cue.wait(1)) }, ...moves(cue, scene) };
    const actor = new cue.Actor(stage, hero, { moves: all, rest: 'idle' });
    actor.on('enter', ({ move, frame }) => scene.log.push(`${index} enters ${move} ${frame}`));
    scene.actors.push(actor);
  }
  return scene;
}

const copy = (value) => JSON.parse(JSON.stringify(value));

/** What changes at each `yield` of the case's `after`. */
function follow(cue, scene, { after }) {
  scene.log.length = 0;
  const look = () => {
    const { hero, sword } = copy(scene.targets);
    const { arm, image, skin, ...own } = hero;
    const [shown, worn] = [image, skin].map((texture) => texture.name ?? texture);
    return { ...own, ...arm, shown, worn, swordX: sword.x, size: scene.stage.size };
  };
  const trace = [];
  let last = look();
  for (const steps = after(cue, scene); !steps.next().done;) {
    const now = look();
    const changes = Object.entries(now).filter(([key, value]) => value !== last[key]);
    if (scene.log.length > 0) changes.push(['log', scene.log.splice(0)]);
    trace.push(Object.fromEntries(changes));
    last = now;
  }
  return trace;
}

/** Plays a case straight through, and saves it on the way. */
export function record(cue, name) {
  const scene = setUp(cue, CASES[name]);
  CASES[name].before(cue, scene);
  const snapshot = JSON.parse(cue.snapshot(scene.stage, scene.targets));
  return { name, values: copy(scene.targets), snapshot, trace: follow(cue, scene, CASES[name]) };
}

/** Opens what `record` gave in a new scene, which has the case's `changes`. */
export function reopen(cue, { name, values, snapshot }, changes = {}) {
  const scene = setUp(cue, { ...CASES[name], ...changes });
  cue.restore(scene.stage, snapshot, scene.targets);
  for (const [target, own] of Object.entries(copy(values)))
    Object.assign(scene.targets[target], own);
  return { ...scene, follow: () => follow(cue, scene, CASES[name]) };
}
