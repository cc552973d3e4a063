import { Actor, Stage, defineMoves, repeat } from 'cueframe';
import { Arena } from 'cueframe/combat';
import { readSheet } from 'cueframe/sheets';
import { lasting } from '../actor/support.js';
import { aseprite, rect } from '../sheets/files.js';

export const BODY = { x: -5, y: -30, w: 10, h: 30 };
export const FIST = { frames: [5, 8], x: 10, y: -30, w: 20, h: 8 };

export const MOVES = {
  idle: { action: repeat(lasting(4)), boxes: { hurt: [BODY] } },
  jab: {
    action: lasting(12),
    priority: 1,
    data: { stun: 20 },
    boxes: { hurt: [BODY], hit: [FIST] },
  },
  hurt: { action: lasting(6), priority: 2, restart: true, boxes: { hurt: [BODY] } },
};

/** An arena, and a log of its hits as "frame attacker>victim". `add` makes a fighter in it. */
export function setUp(more, stage = new Stage()) {
  const moves = defineMoves({ ...MOVES, ...more });
  const arena = new Arena(stage);
  const hits = [];
  const targets = {};
  arena.on('hit', ({ frame, attacker, victim }) =>
    hits.push(`${frame} ${attacker.target.name}>${victim.target.name}`),
  );
  const add = (name, x, { team, group, ...fields } = {}) => {
    targets[name] = { name, x, y: 0, image: '', ...fields };
    const actor = new Actor(stage, targets[name], { moves, rest: 'idle', group });
    arena.add(actor, { team });
    return actor;
  };
  return { stage, arena, hits, add, targets };
}

const HIDDEN = rect(0, 0, 0, 0);
const slice = (name, keys) => ({
  name,
  keys: Object.entries(keys).map(([frame, bounds]) => ({ frame: Number(frame), bounds })),
});

/** Images of 10 by 20 pixels: `idle` has two of 6 frames, and `jab` three of 3, 6 and 3. */
export function sheetText(moreSlices = [], durations = [100, 100, 50, 100, 50]) {
  const frameTags = [
    { name: 'idle', from: 0, to: 1, direction: 'forward' },
    { name: 'jab', from: 2, to: 4, direction: 'forward' },
  ];
  const slices = [
    slice('hurt', { 0: rect(2, 0, 6, 20), 1: rect(2, 1, 6, 19), 2: rect(3, 0, 6, 20) }),
    slice('hit', { 3: rect(7, 4, 9, 3), 4: HIDDEN }),
    ...moreSlices,
  ];
  return aseprite(['idle0', 'idle1', 'wind', 'HIT', 'back'], { frameTags, slices }, durations);
}

export const sheet = readSheet(sheetText());
