import { flipbook, frameData } from 'cueframe';
import type { SheetClip, SheetFrame } from 'cueframe/sheets';
import { make } from '../common/dom.js';

/** A table of a million rows would hang the page. */
export const MAX_ROWS = 2000;

/** A row of frame data for each image, and the clip's length in ticks. */
export function tabulate(
  clip: SheetClip,
  frames: ReadonlyMap<string, SheetFrame>,
): { rows: HTMLElement[]; ticks: number } {
  // An event fires on the tick that first shows its image, so the engine itself gives the ticks.
  const marked = clip.frames.map((image) => ({ ...image, events: ['shown'] }));
  const { events: starts, length } = frameData({ action: flipbook({ frames: marked }) });
  const rows = clip.frames.slice(0, MAX_ROWS).map(({ name, duration, events }, index) => {
    const first = starts[index]!.frame;
    const last = (starts[index + 1]?.frame ?? length + 1) - 1;
    const frame = frames.get(name);
    const cells = [
      String(index),
      name,
      String(Math.round(duration * 10_000) / 10),
      last < first ? 'never drawn' : last > first ? `${first}–${last}` : String(first),
      events.map((event) => (typeof event === 'string' ? event : event.name)).join(', '),
      frame
        ? `${frame.w}×${frame.h} at ${frame.x}, ${frame.y}${frame.rotated ? ', rotated' : ''}`
        : 'missing',
    ];
    return make('tr', {}, ...cells.map((cell) => make('td', {}, cell)));
  });
  return { rows, ticks: length };
}
