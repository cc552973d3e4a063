import { checkFunction, checkNumber, checkPositive, checkString, fail, reject } from '../errors.js';
import { toUnits } from '../time.js';
import { EDGE, type Run, type Scope } from '../timeline/run.js';
import { type Action, Step } from './action.js';
import { FlipbookRun } from './flipbook-run.js';
import { checkHas } from './part.js';

/** An event's name, or its name and data. */
export type ClipEvent = string | { readonly name: string; readonly data?: unknown };

/** Timed images, as `sheet.clip(name)` gives them. Durations are in seconds. */
export interface Clip {
  readonly frames: readonly {
    readonly name: string;
    readonly duration: number;
    readonly events?: readonly ClipEvent[];
  }[];
}

export interface FlipbookOptions {
  /** Events by the index of their image, from 0. */
  events?: Readonly<Record<number, ClipEvent | readonly ClipEvent[]>>;
  /** Images per second. An array needs it; for a clip, it replaces the clip's own timing. */
  fps?: number;
}

type Show = (target: never, image: never) => void;

export interface Image {
  readonly value: unknown;
  readonly length: number;
  readonly events: readonly { readonly name: string; readonly data: unknown }[];
}

/** Shows image `index`, or fires one of its events. An index past the last image is the end. */
export interface FlipbookMark {
  readonly key: number;
  readonly index: number;
  readonly event: Image['events'][number] | undefined;
}

export class Flipbook extends Step {
  readonly images: readonly Image[];
  readonly show: Show | undefined;
  readonly marks: FlipbookMark[] = [];
  private mirror: Flipbook | undefined = undefined;

  constructor(images: readonly Image[], show: Show | undefined) {
    super(images.reduce((sum, image) => sum + image.length, 0));
    this.images = images;
    this.show = show;
    let start = 0;
    let key = 0;
    images.forEach(({ length, events }, index) => {
      key = start + (length && EDGE);
      for (const event of [undefined, ...events]) this.marks.push({ key, index, event });
      start += length;
    });
    this.marks.push({ key: Math.max(key, start - EDGE), index: images.length, event: undefined });
  }

  spawn(scope: Scope): Run {
    return new FlipbookRun(this, scope);
  }

  override reversed(): Flipbook {
    return (this.mirror ??= new Flipbook([...this.images].reverse(), this.show));
  }

  override check(target: object): void {
    if (this.show) return;
    checkHas('flipbook(), which was given no show function: "image"', target, 'image');
  }

  override gatherChecks(checks: Map<unknown, Step>): boolean {
    if (!this.show) checks.set(Flipbook, this);
    return true;
  }
}

function toEvent(event: ClipEvent): Image['events'][number] {
  const { name, data } =
    typeof event === 'object' && event ? event : { name: event, data: undefined };
  return { name: checkString("flipbook(): an event's name", name), data };
}

/** Shows images in turn: it sets `target.image`, or calls `show(target, image)`. */
export function flipbook<Target, Value = string>(
  clip: readonly Value[] | Clip,
  options: FlipbookOptions & { show: (target: Target, image: Value) => void },
): Action<Target>;
export function flipbook(
  clip: readonly unknown[] | Clip,
  options?: FlipbookOptions,
): Action<{ image: unknown }>;
export function flipbook(
  clip: readonly unknown[] | Clip,
  { events = {}, fps, show }: FlipbookOptions & { show?: Show } = {},
): Action {
  const isList = Array.isArray(clip);
  const frames: Clip['frames'] = isList
    ? clip.map((name: string) => ({ name, duration: 0 }))
    : (clip as Clip)?.frames;
  if (!Array.isArray(frames)) reject('flipbook(): clip', "a sheet's clip or an array", clip);
  if (!frames.length) fail('flipbook(): the clip has no images.');
  if (isList || fps !== undefined) checkPositive('flipbook(): fps', fps);
  if (show !== undefined) checkFunction('flipbook(): show', show);
  for (const index of Object.keys(events)) {
    if (/^\d+$/.test(index) && index in frames) continue;
    fail(
      `flipbook(): an event is on image ${index}, but the images are 0 to ${frames.length - 1}.`,
    );
  }

  let seconds = 0;
  let start = 0;
  const images = frames.map((frame: Clip['frames'][number], index): Image => {
    const duration = checkNumber(`flipbook(): the duration of image ${index}`, frame?.duration, 0);
    if (Number.isNaN(frame.name)) reject(`flipbook(): image ${index}`, 'a value', NaN);
    // The running total is what is rounded, so that no error builds up.
    seconds = fps ? (index + 1) / fps : seconds + duration;
    const length = toUnits('flipbook(): duration', seconds) - start;
    start += length;
    const all = [frame.events ?? [], events[index] ?? []].flat();
    return { value: frame.name, length, events: all.map(toEvent) };
  });
  return new Flipbook(images, show);
}
