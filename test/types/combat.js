export const PRELUDE = `
import { Actor, Stage, by, defineMoves, loadActor, saveActor, wait } from 'cueframe';
import { Arena, readMoves } from 'cueframe/combat';
const body = { x: 0, y: 0, w: 1, h: 1 };
const moves = defineMoves({
  idle: { action: wait(1), boxes: { hurt: [body] } },
  jab: { action: by({ x: 1 }, 1), data: { stun: 20, sound: 'thud' }, cancelOn: { hit: { hurt: [1, 2] } },
         boxes: { hurt: [body], hit: [{ frames: [5, 8], x: 10, y: -30, w: 20, h: 8 }] } },
  hurt: { action: wait(1), onlyFrom: ['jab'] },
});
const stage = new Stage();
const hero = new Actor(stage, { x: 0, y: 0, hp: 9 }, { moves, rest: 'idle', group: stage.group() });
`;

export const ACCEPTED = [
  `const arena = new Arena(stage); arena.add(hero, { team: 'heroes' }); arena.on('hit', ({ victim, data }) => victim.play('hurt', { frames: data.stun }))`,
  `new Arena<typeof hero>(stage).on('hit', ({ victim, data, move }) => { victim.target.hp -= data.stun; data.sound.length; const name: 'idle' | 'jab' | 'hurt' = move; })`,
  `const stun: number = moves.jab.data.stun; const sound: string | undefined = hero.data?.sound`,
  `const plain: Actor<'idle' | 'jab' | 'hurt', { x: number }> = hero; const any: Actor = hero`,
  `hero.setMoves(moves); hero.setMoves(readMoves('')); loadActor(hero, saveActor(hero))`,
  `const mixed = defineMoves({ a: { action: wait(1), data: { stun: 1 } }, b: { action: wait(1), data: { heal: 1 } } }); new Actor(stage, {}, { moves: mixed, rest: 'a' })`,
  `new Actor(stage, { x: 0 }, { moves: { a: { action: by({ x: 1 }, 1), data: { stun: 1 }, next: 'a', windows: { w: [1, 2] } } }, rest: 'a' }).data?.stun.toFixed()`,
  `const read = new Actor(stage, { x: 0 }, { moves: readMoves<'idle', { stun: number }>(''), rest: 'idle' }); read.data?.stun.toFixed()`,
  `const read = new Actor(stage, { x: 0 }, { moves: readMoves(''), rest: 'idle' }); read.play('any'); new Arena<typeof read>(stage).on('hit', ({ data }) => data.stun)`,
];

export const REFUSED = [
  [`moves.jab.data.stnu`, /'stnu'/],
  [`hero.data?.stnu`, /'stnu'/],
  [`new Arena<typeof hero>(stage).on('hit', ({ data }) => data.stnu)`, /'stnu'/],
  [`new Arena<typeof hero>(stage).on('hit', ({ victim }) => victim.play('hrut'))`, /"hrut"/],
  [`hero.play('jab', { frame: 3 })`, /'frame'/],
  [`defineMoves({ idle: { action: wait(1), onlyFrom: ['idel'] } })`, /"idel"/],
  [
    `defineMoves({ idle: { action: wait(1), cancelOn: { hit: { idle: [0, 1], dash: [0, 1] } } } })`,
    /'dash'/,
  ],
];
