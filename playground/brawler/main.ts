import { Stage, fromTo } from 'cueframe';
import { botInput } from '../../examples/brawler/bot.js';
import { Brawl } from '../../examples/brawler/brawl.js';
import { byId, everyFrame, prefersStillness } from '../common/dom.js';
import { firstMoves, onNewMoves } from './editor.js';
import { isForGame, watchInput } from './input.js';
import { View } from './view.js';

/** The player against two foes. */
const TEAMS = [0, 1, 1];

const canvas = byId<HTMLCanvasElement>('view');
const menu = byId('menu');
const boxes = byId<HTMLInputElement>('boxes');
const foes = byId<HTMLInputElement>('foes');
foes.checked = !new URLSearchParams(location.search).has('practice') && !prefersStillness();

// The page's stage paces the fight, and plays what is only for the eye.
const stage = new Stage();
const effects = stage.group();
const veil = { opacity: 0 };
const readInput = watchInput(byId('pad'));
let moves = firstMoves;
let { brawl, view } = start();

function start(): { brawl: Brawl; view: View } {
  const fresh = new Brawl(moves, TEAMS);
  effects.cancel();
  return { brawl: fresh, view: new View(canvas, fresh, effects) };
}

function setPaused(paused: boolean): void {
  for (const group of [brawl.world, effects]) {
    if (paused) group.pause();
    else group.resume();
  }
  menu.hidden = !paused;
  byId('pause').ariaPressed = String(paused);
  if (!paused) return;
  stage.play(veil, fromTo({ opacity: 0 }, { opacity: 1 }, 0.2, 'quadOut'));
  byId('resume').focus();
}

const togglePause = (): void => setPaused(brawl.world.state !== 'paused');
byId('pause').onclick = byId('resume').onclick = togglePause;
byId('restart').onclick = () => {
  ({ brawl, view } = start());
  setPaused(false);
};
addEventListener('keydown', (event) => {
  if (event.repeat || !isForGame(event)) return;
  if (event.code === 'KeyP' || event.code === 'Escape') togglePause();
  if (event.code === 'KeyB') boxes.checked = !boxes.checked;
});
onNewMoves((fresh) => {
  brawl.setMoves(fresh);
  moves = fresh;
});

stage.onTick(() => {
  const inputOfFoe = (player: number): number => (foes.checked ? botInput(brawl, player, 0) : 0);
  brawl.step([readInput(), inputOfFoe(1), inputOfFoe(2)]);
});

everyFrame((seconds) => {
  stage.advance(seconds);
  view.draw(boxes.checked);
  menu.style.opacity = String(veil.opacity);
  const bodies = brawl.fighters.map(({ target }) => target);
  bodies.forEach(({ hp }, player) => (byId<HTMLMeterElement>(`hp${player}`).value = hp));
  const [lost, ...won] = bodies.map(({ timesDown }) => timesDown);
  const score = `${won.reduce((sum, count) => sum + count)} : ${lost}`;
  if (byId('score').textContent !== score) byId('score').textContent = score;
  const places = brawl.fighters.map(
    ({ current, target }) => `${current} at ${Math.round(target.x)}`,
  );
  canvas.ariaLabel = `${places.join(', ')}; seen from ${view.left}`;
});
