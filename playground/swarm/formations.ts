// The shapes that the swarm flies between. Each gives a place for a firefly, from 0 to 1 along it.
import { seededRandom } from '../common/random.js';

export const SKY = { width: 1160, height: 520 };

export interface Place {
  readonly x: number;
  readonly y: number;
}

const random = seededRandom(11);

/** Near a point, measured from the middle of the sky. Most land close, and a few stray. */
function near(x: number, y: number, spread: number): Place {
  const angle = random() * 2 * Math.PI;
  const distance = -Math.log(1 - random()) * spread;
  return {
    x: SKY.width / 2 + x + Math.cos(angle) * distance,
    y: SKY.height / 2 + y + Math.sin(angle) * distance,
  };
}

/** The inked pixels of a word, from left to right. */
function inkOf(text: string): Place[] {
  const { width, height } = SKY;
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  Object.assign(context, {
    font: 'bold 200px sans-serif',
    textAlign: 'center',
    textBaseline: 'middle',
  });
  context.fillText(text, width / 2, height / 2, width - 100);
  const { data } = context.getImageData(0, 0, width, height);
  const ink: Place[] = [];
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) {
      if (data[(y * width + x) * 4 + 3]! > 127) ink.push({ x: x - width / 2, y: y - height / 2 });
    }
  }
  return ink;
}

const ink = inkOf('cueframe');

function word(along: number): Place {
  const { x, y } = ink[Math.floor(along * ink.length)] ?? { x: 0, y: 0 };
  return near(x, y, random() < 0.06 ? 60 : 1.5);
}

function galaxy(along: number): Place {
  const angle = along * 7 + (Math.floor(random() * 3) * 2 * Math.PI) / 3;
  return near(Math.cos(angle) * along * 520, Math.sin(angle) * along * 220, 8 + along * 10);
}

function knot(along: number): Place {
  const angle = along * 2 * Math.PI;
  return near(Math.sin(3 * angle) * 480, Math.sin(4 * angle) * 190, 8);
}

export const FORMATIONS = [word, galaxy, knot];
