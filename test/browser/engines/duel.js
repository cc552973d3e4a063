import { Actor, defineMoves, flipbook, parallel, repeat, set } from 'cueframe';
import { gridSheet } from 'cueframe/sheets';
import { look, paint } from './art.js';

/** Each image is a square of one colour, and lasts four ticks. */
const COLOURS = 'WBCGYORM';
const sheet = gridSheet({
  width: 4 * COLOURS.length,
  height: 4,
  cellWidth: 4,
  cellHeight: 4,
  fps: 15,
  clips: { idle: [0], attack: [1, 1, 2, 1], cast: [3, 3, 3, 4], hurt: [6, 7] },
});

/** The attack hits on its 9th tick, and the spell lands on the cast's 13th. */
export function startDuel(rig) {
  const { stage } = rig;
  const row = COLOURS.replace(/./g, '$&$&$&$&');
  const show = rig.showSheet(sheet, [paint([row, row, row, row])]);
  const clip = (name, events = {}) => flipbook(sheet.clip(name), { show, events });
  const moves = defineMoves({
    idle: { action: repeat(clip('idle')) },
    attack: { action: clip('attack', { 2: 'hit' }), priority: 1 },
    cast: { action: clip('cast', { 3: 'spell' }), priority: 1 },
    hurt: { action: clip('hurt'), priority: 2 },
    glow: { action: parallel(set(rig.tinted(0x00ff00)), clip('cast')), exit: rig.tinted(0xffffff) },
  });
  const hero = new Actor(stage, rig.add(8, 16), { moves, rest: 'idle' });
  const monster = new Actor(stage, rig.add(24, 16), { moves, rest: 'idle' });
  const opening = stage.frame;
  const events = [];
  for (const name of ['hit', 'spell']) {
    stage.on(name, ({ target, frame }) => {
      events.push(`${name} ${frame - opening}`);
      (target === hero.target ? monster : hero).play('hurt');
    });
  }
  return {
    hero,
    monster,
    events,
    tick: () => stage.frame - opening,
    drawn: () => look(8, 16) + look(24, 16),
  };
}
