import { Stage } from 'cueframe';
import { Application, ParticleContainer } from 'pixi.js';
import { byId, everyFrame } from '../common/dom.js';
import { glowTexture, releaseFireflies } from './fireflies.js';
import { SKY } from './formations.js';

/** Browsers blur their clocks, so a figure is the mean over this long. */
const SAMPLE_SECONDS = 0.5;

const emptySample = () => ({ seconds: 0, frames: 0, ticks: 0, milliseconds: 0 });

function showFigures({
  seconds,
  frames,
  ticks,
  milliseconds,
}: ReturnType<typeof emptySample>): void {
  byId('frame-time').textContent = `${(milliseconds / frames).toFixed(2)} ms`;
  byId('tick-time').textContent = `${(milliseconds / ticks).toFixed(2)} ms`;
  byId('rate').textContent = (frames / seconds).toFixed(0);
}

async function start(): Promise<void> {
  const app = new Application();
  await app.init({
    canvas: byId<HTMLCanvasElement>('sky'),
    ...SKY,
    background: '#0a0a1a',
    autoStart: false,
  });
  const texture = glowTexture();
  const swarm = app.stage.addChild(new ParticleContainer({ texture, blendMode: 'add' }));
  const count = byId<HTMLSelectElement>('count');
  let stage: Stage;
  let sample = emptySample();

  function populate(): void {
    // Where drawing is slow, the swarm slows down rather than spend each frame catching up.
    stage = new Stage({ maxCatchUp: 0.1 });
    swarm.particleChildren = releaseFireflies(stage, texture, Number(count.value));
    swarm.update();
    sample = emptySample();
    byId('size').textContent = stage.size.toLocaleString('en');
  }
  count.onchange = populate;
  populate();

  everyFrame((seconds) => {
    const before = performance.now();
    sample.ticks += stage.advance(seconds);
    sample.milliseconds += performance.now() - before;
    sample.seconds += seconds;
    sample.frames++;
    app.render();
    if (sample.seconds < SAMPLE_SECONDS) return;
    showFigures(sample);
    sample = emptySample();
  });
}

void start();
