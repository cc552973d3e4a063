import { type Sheet, readSheet } from 'cueframe/sheets';
import { Pixels } from './pixels.js';

export const INK = '#120d22';
export const FLASH = '#ffffff';

/** Every image is this size, and is drawn around this pivot. */
const CELL = { w: 80, h: 72, pivot: { x: 36, y: 56 } };
const COLUMNS = 4;

export const blankCell = (): Pixels => new Pixels(CELL.w, CELL.h, [CELL.pivot.x, CELL.pivot.y]);

export interface Cel {
  readonly pixels: Pixels;
  readonly ms: number;
  readonly event?: string | undefined;
}

export interface Atlas {
  readonly sheet: Sheet;
  readonly canvas: HTMLCanvasElement;
}

/** Packs clips onto one page, and describes them as Aseprite would export them. */
export function packAtlas(name: string, clips: Record<string, readonly Cel[]>): Atlas {
  const { w, h, pivot } = CELL;
  const cels = Object.entries(clips).flatMap(([tag, clip]) =>
    clip.map((cel, index) => ({ ...cel, tag, filename: `${name} ${tag} ${index}` })),
  );
  const size = { w: COLUMNS * w, h: Math.ceil(cels.length / COLUMNS) * h };
  const canvas = Object.assign(document.createElement('canvas'), { width: size.w, height: size.h });
  const frames = cels.map(({ pixels, ms, filename }, index) => {
    const frame = { x: (index % COLUMNS) * w, y: Math.floor(index / COLUMNS) * h, w, h };
    pixels.drawOn(canvas.getContext('2d')!, frame.x, frame.y);
    return { filename, frame, duration: ms };
  });
  const meta = {
    image: `${name}.png`,
    size,
    frameTags: Object.keys(clips).map((tag) => ({
      name: tag,
      from: cels.findIndex((cel) => cel.tag === tag),
      to: cels.findLastIndex((cel) => cel.tag === tag),
      direction: 'forward',
    })),
    layers: [
      {
        name: 'cues',
        cels: cels.flatMap(({ event }, frame) => (event ? { frame, data: event } : [])),
      },
    ],
    slices: [{ name: 'cell', keys: [{ frame: 0, bounds: { x: 0, y: 0, w, h }, pivot }] }],
  };
  return { sheet: readSheet(JSON.stringify({ frames, meta })), canvas };
}
