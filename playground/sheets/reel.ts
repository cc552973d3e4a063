// A choice laid out in ticks, with all that is drawn and listed for each of its images.
import { flipbook, frameData } from 'cueframe';
import type { Sheet, SheetEvent, SheetFrame, Slice } from 'cueframe/sheets';
import type { Choice } from './choices.js';
import type { Picture } from './files.js';
import type { Library } from './library.js';
import type { Page } from './pages.js';

const SLICE_COLORS = ['#7df5c8', '#ff7088', '#8fe3ff', '#ffa45c', '#b9a6ff'];

export interface NamedSlice extends Slice {
  readonly name: string;
  /** The same on every image, and in the table. */
  readonly color: string;
}

export interface Art {
  /** None if the file that holds it has not been added. */
  readonly frame: SheetFrame | undefined;
  readonly page: Page | undefined;
  readonly picture: Picture | undefined;
  readonly slices: readonly NamedSlice[];
}

export interface ReelImage extends Art {
  readonly name: string;
  readonly events: readonly SheetEvent[];
  /** None for a still. */
  readonly seconds: number | undefined;
  readonly isAssumed: boolean;
  /** The tick on which its events fire, from 1. */
  readonly firstTick: number;
  /** Less than `firstTick` if the next image replaces it before it is drawn. */
  readonly lastTick: number;
}

export interface Reel {
  readonly images: readonly ReelImage[];
  readonly ticks: number;
}

/** Throws if the clip is too long to play. */
export function reelOf(library: Library, { kind, name }: Choice, tickRate: number): Reel {
  if (kind === 'clip') return clipReel(library, name, tickRate);
  const art = kind === 'frame' ? artOf(library, name) : wholePicture(library, name);
  const still = { events: [], seconds: undefined, isAssumed: false, firstTick: 1, lastTick: 1 };
  return { images: [{ name, ...art, ...still }], ticks: 1 };
}

function clipReel(library: Library, clip: string, tickRate: number): Reel {
  const { frames } = library.sheet!.clip(clip);
  const retimed = library.retimed!.clip(clip).frames;
  // An event fires on the tick that first shows its image, so the engine itself gives the ticks.
  const action = flipbook({ frames: frames.map((image) => ({ ...image, events: ['shown'] })) });
  const { events: starts, length } = frameData({ action }, { fps: tickRate });
  const images = frames.map(({ name, duration, events }, index) => ({
    ...artOf(library, name),
    name,
    events,
    seconds: duration,
    isAssumed: duration !== retimed[index]!.duration,
    firstTick: starts[index]!.frame,
    lastTick: (starts[index + 1]?.frame ?? length + 1) - 1,
  }));
  return { images, ticks: length };
}

function artOf({ sheet, frames, pages, pictures }: Library, name: string): Art {
  const frame = frames.get(name);
  const page = frame && pages[frame.page ?? 0];
  const picture = page && pictures.get(page)?.picture;
  return { frame, page, picture, slices: frame ? slicesOn(sheet!, name) : [] };
}

function slicesOn(sheet: Sheet, image: string): NamedSlice[] {
  // A second sprite's hit box answers to both "hitbox" and "hitbox#2".
  const found = new Map<Slice, NamedSlice>();
  for (const [index, name] of sheet.sliceNames.entries()) {
    const color = SLICE_COLORS[index % SLICE_COLORS.length]!;
    const slice = sheet.slice(name, image);
    if (slice && !found.has(slice)) found.set(slice, { ...slice, name, color });
  }
  return [...found.values()];
}

function wholePicture({ spare }: Library, name: string): Art {
  const { picture } = spare.find((file) => file.name === name)!;
  const { width: w, height: h } = picture;
  const untrimmed = { offsetX: 0, offsetY: 0, sourceW: w, sourceH: h };
  const frame = { name, x: 0, y: 0, w, h, rotated: false, ...untrimmed };
  return { frame, page: undefined, picture, slices: [] };
}

/** The index of the image that a tick draws. */
export const indexAt = ({ images }: Reel, tick: number): number =>
  images.findLastIndex(({ firstTick }) => firstTick <= tick);

export const eventText = (event: SheetEvent): string =>
  typeof event === 'string' ? event : `${event.name} ${JSON.stringify(event.data)}`;
