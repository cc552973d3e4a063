import { type Stage, repeat, sequence, to } from 'cueframe';
import { Particle, Texture } from 'pixi.js';
import { FORMATIONS } from './formations.js';

const TINTS = [0xffd479, 0xffa05c, 0xff7088, 0xc77dff, 0x7aa2ff, 0x7df5c8];

export function glowTexture(): Texture {
  const canvas = Object.assign(document.createElement('canvas'), { width: 6, height: 6 });
  const context = canvas.getContext('2d')!;
  const glow = context.createRadialGradient(3, 3, 0, 3, 3, 3);
  glow.addColorStop(0, '#ffffff78');
  glow.addColorStop(1, '#ffffff00');
  context.fillStyle = glow;
  context.fillRect(0, 0, 6, 6);
  return Texture.from(canvas);
}

/** Makes fireflies, and starts each on an endless tour of the formations. */
export function releaseFireflies(stage: Stage, texture: Texture, count: number): Particle[] {
  return Array.from({ length: count }, (_, index) => {
    const along = index / count;
    // Neighbours mix their tints, so that the bands of colour blend.
    const tint = TINTS[Math.floor(along * (TINTS.length - 1) + ((index * 0.618) % 1))]!;
    const places = FORMATIONS.map((formation) => formation(along));
    const firefly = new Particle({ texture, tint, anchorX: 0.5, anchorY: 0.5, ...places[0] });
    const tour = places.flatMap(({ x, y }, stop) => [
      to({ x: x + 4 * Math.sin(index), y: y + 4 * Math.cos(index) }, 1.4 + along, 'sineInOut'),
      to({ ...places[(stop + 1) % places.length]! }, 2.6 - along, 'quartInOut'),
    ]);
    stage.play(firefly, repeat(sequence(tour)));
    return firefly;
  });
}
