import { byId, counted, everyFrame, prefersStillness } from '../common/dom.js';
import { steadySliders } from '../common/sliders.js';
import { type Character, loadCharacter, toyKnight } from './character.js';
import { Game } from './game.js';
import { History } from './history.js';
import { showLayers } from './layers.js';
import { View } from './view.js';

/** Browsers blur their clocks, so the cost is the mean of this many frames. */
const FRAMES_PER_SAMPLE = 20;

const input = (id: string) => byId<HTMLInputElement>(id);
const view = new View(byId<HTMLCanvasElement>('scene'));
let character: Character;
let game: Game;
let history: History;
let isPaused = false;
let costs: number[] = [];

function start(next: Character): void {
  const nextGame = new Game(next, Number(input('crowd').value));
  view.cast(nextGame, next);
  [character, game] = [next, nextGame];
  // Past the first fade, so that the page does not open on the rest pose.
  game.stage.step(0.2);
  history = new History(game.stage, [...game.bodies, game.spark]);
  game.stage.onTick(() => view.notePlaces());
  view.forgetPlaces();
  for (const name of ['attack', 'flinch', 'dodge'] as const)
    byId<HTMLButtonElement>(name).disabled = !next.clips[name];
}

function setPaused(paused: boolean): void {
  isPaused = paused;
  byId('pause').ariaPressed = String(paused);
}

async function open(file: File | undefined): Promise<void> {
  if (!file) return;
  const status = byId('status');
  try {
    start(await loadCharacter(file));
    const { boneNames, clipNames } = character.rig;
    status.textContent = `${file.name}: ${counted(boneNames.length, 'bone')}, ${counted(clipNames.length, 'clip')}.`;
    status.classList.remove('failed');
  } catch (error) {
    status.textContent = `${file.name}: ${(error as Error).message}`;
    status.classList.add('failed');
  }
}

function listen(): void {
  for (const name of ['attack', 'flinch', 'dodge'] as const) {
    byId(name).onclick = () => {
      game[name]();
      setPaused(false);
    };
  }
  byId('pause').onclick = () => setPaused(!isPaused);
  addEventListener('keydown', ({ key, ctrlKey, metaKey, altKey }) => {
    const button = [...document.querySelectorAll('button')].find(
      ({ ariaKeyShortcuts }) => ariaKeyShortcuts === key.toLowerCase(),
    );
    if (!ctrlKey && !metaKey && !altKey) button?.click();
  });
  input('rewind').oninput = () => {
    setPaused(true);
    history.goTo(input('rewind').valueAsNumber);
    view.forgetPlaces();
  };
  input('crowd').onchange = () => start(character);
  input('file').onchange = () => {
    void open(input('file').files?.[0]);
    // Or else choosing a file again, after exporting it anew, would not count as a change.
    input('file').value = '';
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') void open(event.dataTransfer?.files[0]);
    });
  }
}

function showControls(): void {
  const { controls, stage } = game;
  byId('speed-value').textContent = controls.speed.toFixed(2);
  byId('hit-stop-value').textContent = counted(controls.hitStop, 'frame');
  byId('frame').textContent = String(stage.frame);
  Object.assign(input('rewind'), { min: history.firstFrame, max: history.lastFrame });
  if (!isPaused) input('rewind').valueAsNumber = history.lastFrame;
  if (costs.length < FRAMES_PER_SAMPLE) return;
  byId('cost').textContent =
    `${(costs.reduce((sum, cost) => sum + cost) / costs.length).toFixed(2)} ms`;
  costs = [];
}

start(toyKnight());
setPaused(prefersStillness());
listen();
steadySliders();
everyFrame((seconds) => {
  const { stage, controls } = game;
  controls.speed = input('speed').valueAsNumber;
  controls.hitStop = input('hit-stop').valueAsNumber;
  const before = performance.now();
  if (!isPaused) {
    history.dropFuture();
    stage.advance(seconds);
  }
  view.pose(isPaused ? 1 : stage.alpha);
  costs.push(performance.now() - before);
  history.record();
  view.draw(game.spark);
  showLayers(game.poses[0]!);
  showControls();
});
