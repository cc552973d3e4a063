import { Stage } from 'cueframe';
import { mountTimeline, record } from 'cueframe/inspector';
import { attach } from 'cueframe/pixi';
import { Application } from 'pixi.js';
import { SCENE } from '../art/ruins.js';
import { byId, everyFrame, prefersStillness } from '../common/dom.js';
import { Arena } from './arena.js';
import { bindKeys, liveSettings } from './controls.js';
import { Display } from './display.js';
import { Game } from './game.js';

async function start(): Promise<void> {
  const canvas = byId<HTMLCanvasElement>('arena');
  const app = new Application();
  const { width, height } = SCENE;
  await app.init({
    canvas,
    width,
    height,
    background: '#141232',
    roundPixels: true,
    autoStart: false,
    // So that the picture can be copied or saved while the game is paused.
    preserveDrawingBuffer: true,
  });
  const arena = new Arena();
  app.stage.addChild(arena.world);

  // A game would let the adapter drive the stage. This page pretends to be other displays.
  const stage = new Stage({ fps: 60 });
  attach(stage, app, { drive: false });
  const display = new Display();
  const game = new Game(stage, arena, liveSettings());

  const { knight, warlock, bolt } = arena;
  const trace = record(stage, {
    names: { knight, warlock, bolt, director: game.director },
    filter: (target) => target === knight || target === warlock || target === bolt,
  });
  const repeat = byId<HTMLInputElement>('repeat');
  const startsPaused = new URLSearchParams(location.search).has('paused') || prefersStillness();
  if (startsPaused) repeat.checked = false;
  // A flipbook shows its first image on its first tick, and a paused page should not be empty.
  stage.step();
  const timeline = mountTimeline(byId('timeline'), trace, {
    rewind: { save: () => game.save(), load: (restore) => restore() },
  });
  if (startsPaused) timeline.pause();

  const takeOver = (play: () => void) => () => {
    repeat.checked = false;
    stage.cancel(game.director);
    play();
  };
  bindKeys({
    a: takeOver(() => game.knight.play('attack')),
    l: takeOver(() => game.warlock.play('cast')),
    d: () => game.stageDuel(),
    s: () => display.stall(0.5),
    p: () => (timeline.paused ? timeline.resume() : timeline.pause()),
    n: () => timeline.step(),
    r: () => timeline.seek(timeline.frame - stage.fps),
  });

  const rate = byId<HTMLSelectElement>('rate');
  const pauseButton = byId('pause');
  const verdict = byId('verdict');
  everyFrame((seconds) => {
    display.rate = Number(rate.value);
    const lengths = display.framesIn(seconds);
    for (const length of lengths) stage.advance(length);
    if (!lengths.length) return;
    app.render();
    canvas.ariaLabel = arena.describe();
    pauseButton.ariaPressed = String(timeline.paused);
    verdict.className = game.verdict.kind;
    verdict.textContent = game.verdict.text;
  });
}

// Not a top-level await: PixiJS loads its renderer from a chunk that would wait for this module.
void start();
