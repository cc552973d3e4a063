import { Stage } from 'cueframe';
import { mountTimeline, record } from 'cueframe/inspector';
import { attach } from 'cueframe/pixi';
import { Application } from 'pixi.js';
import { SCENE } from '../art/ruins.js';
import { byId, everyFrame, prefersStillness } from '../common/dom.js';
import { steadySliders } from '../common/sliders.js';
import { Arena } from './arena.js';
import { bindKeys, liveSettings } from './controls.js';
import { Display } from './display.js';
import { Game } from './game.js';
import { PausedNotice } from './paused-notice.js';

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
  const timeline = mountTimeline(byId('timeline'), trace, {
    rewind: { save: () => game.save(), load: (restore) => restore() },
  });
  // So that the page opens with a bar in each lane.
  stage.step();
  if (startsPaused) timeline.pause();

  steadySliders();
  const whilePaused = new PausedNotice(timeline);
  const takeOver = (what: string, play: () => void) => () => {
    repeat.checked = false;
    stage.cancel(game.director);
    play();
    whilePaused.note(what);
  };
  bindKeys({
    a: takeOver('The attack', () => game.knight.play('attack')),
    l: takeOver('The cast', () => game.warlock.play('cast')),
    d: () => {
      game.stageDuel();
      whilePaused.note('The duel');
    },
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
    const { kind, text } = whilePaused.read() ?? game.verdict;
    verdict.className = kind;
    if (verdict.textContent !== text) verdict.textContent = text;
  });
}

// Not a top-level await: PixiJS loads its renderer from a chunk that would wait for this module.
void start();
