// A sheet's frame data: what a flipbook of each clip does on a stage of a given tick rate.
import type { Sheet, SheetClip, SheetEvent } from '../sheets/index.js';
import { checkImageCount } from '../sheets/limits.js';
import { listNames, quote } from '../sheets/names.js';
import { UNITS_PER_SECOND } from '../time.js';

export interface ImageReport {
  name: string;
  ms: number;
  /** The tick that first shows it and fires its events. A clip's first tick is 1. */
  firstTick: number;
  /** How many ticks end with it on show: 0 if the next image replaces it within its tick. */
  ticks: number;
  events: readonly SheetEvent[];
}

export interface ClipReport {
  name: string;
  ms: number;
  ticks: number;
  repeat: number | undefined;
  next: string | undefined;
  frames: ImageReport[];
}

export interface Report extends Pick<Sheet, 'format' | 'pages' | 'related' | 'frames'> {
  tickRate: number;
  clips: ClipReport[];
  slices: readonly string[];
  warnings: string[];
}

export function reportOn(sheet: Sheet, clipNames: readonly string[], tickRate: number): Report {
  const { format, pages, related, frames, sliceNames: slices } = sheet;
  const tickUnits = UNITS_PER_SECOND / tickRate;
  const warnings = [...sheet.warnings];
  let imageCount = 0;
  const clips = clipNames.map((name) => {
    const clip = sheet.clip(name);
    checkImageCount('Choose clips with --clip: the listing', (imageCount += clip.frames.length));
    const short = clip.frames.filter(({ duration }) => toUnits(duration) < tickUnits);
    if (short.length) {
      warnings.push(
        `Clip ${quote(name)} has images shorter than a tick (${toMs(1 / tickRate)} ms), which ` +
          `may never be drawn: ${listNames(short.map((image) => image.name))}. Their events still fire.`,
      );
    }
    return timeClip(name, clip, tickUnits);
  });
  return { format, tickRate, clips, pages, frames, slices, related, warnings };
}

function timeClip(
  name: string,
  { frames, repeat, next }: SheetClip,
  tickUnits: number,
): ClipReport {
  const tickReaching = (units: number): number => Math.max(1, Math.ceil(units / tickUnits));
  let seconds = 0;
  const firstTicks = frames.map(({ duration }) => {
    const start = toUnits(seconds);
    seconds += duration;
    // An image of zero length is an instant. Any other begins just after its start.
    return tickReaching(toUnits(seconds) === start ? start : start + 1);
  });
  const lastTick = tickReaching(toUnits(seconds));
  const images = frames.map(({ name, duration, events }, index) => {
    const firstTick = firstTicks[index]!;
    const ticks = (firstTicks[index + 1] ?? lastTick + 1) - firstTick;
    return { name, ms: toMs(duration), firstTick, ticks, events };
  });
  return { name, ms: toMs(seconds), ticks: lastTick, repeat, next, frames: images };
}

function toUnits(seconds: number): number {
  return Math.round(seconds * UNITS_PER_SECOND);
}

function toMs(seconds: number): number {
  return Math.round(seconds * 1e6) / 1000;
}
