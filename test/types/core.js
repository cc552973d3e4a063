import * as cueframe from 'cueframe';

export const PRELUDE = `
import { ${Object.keys(cueframe)}, type Action } from 'cueframe';
class Sprite {
  x = 0; y = 0; alpha = 1; tint = 0; fill = '#000'; image = ''; visible = true; rotation = 0;
  mood: 'calm' | 'angry' = 'calm'; owner: Sprite | null = null;
  readonly scale = { x: 1, y: 1 };
  hurt(): void {}
}
const sprite = new Sprite();
const stage = new Stage();
const moves = defineMoves({
  idle: { action: repeat(flipbook(['a'], { fps: 1 })) },
  attack: { action: sequence(to({ x: 1 }, 1), emit('hit')), next: 'idle', cancelInto: { idle: [1, 2] } },
});
const actor = new Actor(stage, sprite, { moves, rest: 'idle' });
`;

export const ACCEPTED = [
  `stage.play(sprite, to({ alpha: 0, scale: { x: 2 } }, 0.3, 'quadOut'))`,
  `stage.play(sprite, sequence(to({ x: 1 }, 1), call((target) => target.hurt()), by({ y: 1 }, 1)))`,
  `stage.play(sprite, repeat(parallel(sequence(wait(1), call((target) => target.hurt())), to({ y: 1 }, 1))))`,
  `const both = sequence(to({ x: 1 }, 1), to({ y: 1 }, 1), wait(1)); stage.play(sprite, both)`,
  `const both = parallel([to({ x: 1 }, 1), to({ alpha: 1 }, 1)]); stage.play(sprite, yoyo(both))`,
  `const legs = [1, 2].map((x) => to({ x }, 1)); stage.play(sprite, sequence(...legs, wait(1)))`,
  `stage.play(sprite, sequence(set({ visible: false, image: 'a', scale: { x: 2 } }), wait(1)))`,
  `stage.play(sprite, set({ mood: 'angry', owner: null }))`,
  `stage.play(sprite, set({ owner: new Sprite() }))`,
  `stage.play(sprite, to({ x: (target: Sprite) => target.y }, 1))`,
  `stage.play(sprite, to({ tint: color(0xff0000), fill: color('#fff'), rotation: degrees(90) }, 1))`,
  `stage.play(sprite, fromTo({ x: 0 }, { x: 1 }, 1, cubicBezier(0, 0, 1, 1)))`,
  `stage.play(sprite, ensure(to({ x: 1 }, 1), (target, outcome) => outcome && target.hurt()))`,
  `stage.play(sprite, custom({ duration: 1, update: (target, progress) => (target.x = progress) }))`,
  `stage.play(sprite, flipbook([1, 2], { fps: 1, show: (target, image) => (target.x = image) }))`,
  `stage.play({}, sequence(withTarget(sprite, to({ x: 1 }, 1)), stagger([sprite], from({ y: 0 }, 1), 1)))`,
  `stage.play(sprite, parallel(spring({ x: 1 }), shake({ scale: { y: 1 } }, 1), jump({ y: 1 }, 1, 1)))`,
  `stage.play(sprite, catmullRom([{ x: 0, y: 0 }, { x: 1, y: 1 }], 1, { face: 'rotation' }))`,
  `const named: Action<Sprite> = to({ x: 1 }, 1); stage.group().play(sprite, named, { onUpdate: (target) => target.hurt() })`,
  `stage.run(function* () { const outcome = yield stage.play(sprite, wait(1)); if (outcome === 'finished') yield; })`,
  `const typed = new Stage<{ hit: { damage: number } }>(); typed.on('hit', ({ data }) => data.damage + 1); checkpoint(typed); new Actor(typed, sprite, { moves, rest: 'idle' })`,
  `actor.play('attack'); const name: 'idle' | 'attack' | undefined = actor.current; frameData(moves.attack)`,
  `stage.play(sprite, sequence(race(until('go', { own: true }), repeat(to({ x: 1 }, 1)), wait(3)), until((target) => target.visible)))`,
  `const charge = sequence(race(until('go'), to({ x: 1 }, 1)), to({ y: 1 }, 1)); stage.play(sprite, charge, { keep: true }).seek('ready')`,
  `stage.play(sprite, defer((target) => (target.visible ? to({ x: 1 }, target.y) : wait(1))))`,
  `const late = defer((target: Sprite) => to({ x: 1 }, target.y)); stage.play(sprite, late)`,
  `const any = defer(() => to({ x: 1 }, Math.random())); stage.play(sprite, any)`,
  `stage.play(sprite, timeline(to({ x: 1 }, 1), label('a'), at('a+=1', to({ y: 1 }, 1)), at(0, call((target) => target.hurt()))))`,
  `const intro = timeline(to({ x: 1 }, 1), at('<', to({ y: 1 }, 1)), at(2, label('a'))); stage.play(sprite, intro)`,
  `stage.play(sprite, parallel(follow({ x: 1, y: 2 }, ['x', 'y'], { halfLife: 1, offset: { y: 1 } }), scrub(by({ alpha: 1 }, 1), 'x')))`,
  `stage.run(function* () { yield [stage.play(sprite, wait(1)), stage.run(function* () {})]; }); stage.emit('go'); recycle(stage, sprite)`,
];

export const REFUSED = [
  [
    `const intro = timeline(wait(1), at(0, to({ z: 1 }, 1))); stage.play(sprite, intro)`,
    /'z' is missing/,
  ],
  [`stage.play(sprite, follow({ x: 1 }, ['y'], { halfLife: 1 }))`, /'y'|'x' does not exist/],
  [`follow(sprite, ['x'], { halfLife: 1, duration: 1 })`, /not assignable/],
  [`stage.play(sprite, scrub(by({ x: 1 }, 1), 'stride'))`, /'stride' is missing/],
  [`sequence(label('a'))`, /No overload/],
  [`stage.play(sprite, to({ alhpa: 0 }, 1))`, /'alhpa' is missing in type 'Sprite'/],
  [
    `stage.play(sprite, sequence(wait(1), to({ x: 1 }, 1), by({ z: 0 }, 1)))`,
    /'z' is missing in type 'Sprite'/,
  ],
  [
    `stage.play(sprite, repeat(parallel([to({ x: 1 }, 1), to({ z: 0 }, 1)])))`,
    /'z' is missing in type 'Sprite'/,
  ],
  [`stage.play(sprite, to({ scale: { z: 1 } }, 1))`, /'z' is missing/],
  [`stage.play(sprite, to({ image: 1 }, 1))`, /'string' is not assignable to type 'number'/],
  [`stage.play(sprite, set({ visibel: true }))`, /'visibel' is missing in type 'Sprite'/],
  [`stage.play(sprite, set({ x: 'far' }))`, /'number' is not assignable/],
  [`stage.play({ x: 0 }, flipbook(['a'], { fps: 1 }))`, /'image'/],
  [`withTarget({ x: 0 }, to({ y: 1 }, 1))`, /'y'/],
  [`to({ x: 'far' }, 1)`, /'string' is not assignable/],
  [`to({ x: 1 }, 1, 'qaudOut')`, /"qaudOut".*Easing/],
  [`actor.play('atack')`, /"atack".*"attack"/],
  [`new Actor(stage, sprite, { moves, rest: 'idel' })`, /"idel"/],
  [`new Actor(stage, { image: '' }, { moves, rest: 'idle' })`, /'x' is missing/],
  [`defineMoves({ idle: { action: wait(1), next: 'idel' } })`, /"idel"/],
  [
    `defineMoves({ idle: { action: wait(1), cancelInto: { idle: [0, 1], dash: [0, 1] } } })`,
    /'dash'/,
  ],
  [`new Stage<{ hit: number }>().on('hti', () => {})`, /"hti".*"hit"/],
];
