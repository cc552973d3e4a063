import {
  checkFunction,
  checkNumber,
  checkObject,
  checkPositive,
  checkString,
  checkWhole,
  fail,
  reject,
} from '../errors.js';
import type { Scope } from '../runtime/context.js';
import type { Run } from '../runtime/run.js';
import { GameValue } from '../runtime/state.js';
import { toUnits } from '../time.js';
import { type Action, ActionCore, type Checks } from './action.js';
import { FlipbookRun, type FlipbookState, type Show } from './flipbook-run.js';
import { checkHas } from './form.js';
import { type ActionFormat, type Place, flag, readList, toSeconds } from './format.js';
import { type Image, Reel, sharedReel } from './reel.js';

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

/** Options of `flipbook`. */
export interface FlipbookOptions {
  /** Events by the index of their image, from 0. */
  events?: Readonly<Record<number, ClipEvent | readonly ClipEvent[]>>;
  /** Images per second. An array needs it; for a clip, it replaces the clip's own timing. */
  fps?: number;
}

export class Flipbook extends ActionCore {
  readonly reel: Reel;
  readonly show: Show | undefined;

  constructor(reel: Reel, show: Show | undefined) {
    super(reel.length);
    this.reel = reel;
    this.show = show;
  }

  get images(): readonly Image[] {
    return this.reel.images;
  }

  get kind(): string {
    return 'flipbook';
  }

  spawn(scope: Scope): Run {
    return new FlipbookRun(this, scope);
  }

  reversed(): Flipbook {
    return new Flipbook(this.reel.reversed(), this.show);
  }

  override check(target: object): void {
    if (this.show) return;
    checkHas('flipbook(), which was given no show function: "image"', target, 'image');
  }

  override gatherChecks(checks: Checks): boolean {
    if (!this.show) checks.set(Flipbook, this);
    return true;
  }
}

function toEvent(event: ClipEvent): Image['events'][number] {
  const { name, data } =
    typeof event === 'object' && event ? event : { name: event, data: undefined };
  return { name: checkString("flipbook(): an event's name", name), data };
}

type GivenEvents = ClipEvent | readonly ClipEvent[] | undefined;

const NO_EVENTS: Image['events'] = [];

function joinEvents(ofClip: GivenEvents, ofOptions: GivenEvents): Image['events'] {
  if (ofClip === undefined && ofOptions === undefined) return NO_EVENTS;
  return [ofClip ?? [], ofOptions ?? []].flat().map(toEvent);
}

/**
 * Shows images in turn, by calling `show(target, image)` as each begins. `clip` is a sheet's clip,
 * or an array of any values, which needs `fps`: the images per second.
 *
 * @example
 * const show = (sprite: { texture: string }, image: string) => (sprite.texture = image);
 * const stage = new Stage();
 * const coin = { texture: '' };
 * stage.play(coin, flipbook(['face', 'edge'], { fps: 10, show }));
 * stage.advance(0.15);
 * console.log(coin.texture); // edge
 */
export function flipbook<Target, Value = string>(
  clip: readonly Value[] | Clip,
  options: FlipbookOptions & { show: (target: Target, image: Value) => void },
): Action<Target>;
/**
 * Shows images in turn, by setting `target.image` as each begins. `clip` is a sheet's clip, or an
 * array of any values, which needs `fps`: the images per second.
 *
 * @example
 * const stage = new Stage();
 * const knight = { image: '' };
 * stage.on('hit', ({ frame }) => console.log(frame, knight.image)); // 5 slash
 * stage.play(knight, flipbook(['raise', 'slash', 'recover'], { fps: 15, events: { 1: 'hit' } }));
 * stage.advance(0.2);
 */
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
    const duration = frame?.duration;
    // The message is made only when it is needed: a game may make a flipbook for each spark.
    if (!(Number.isFinite(duration) && duration >= 0))
      checkNumber(`flipbook(): the duration of image ${index}`, duration, 0);
    if (Number.isNaN(frame.name)) reject(`flipbook(): image ${index}`, 'a value', NaN);
    // The running total is what is rounded, so that no error builds up.
    seconds = fps ? (index + 1) / fps : seconds + duration;
    const length = toUnits('flipbook(): duration', seconds) - start;
    start += length;
    return { value: frame.name, length, events: joinEvents(frame.events, events[index]) };
  });
  // An event's data may hold a target, which the clip must not keep alive.
  const hasOwnEvents = Object.keys(events).length > 0;
  return new Flipbook(hasOwnEvents ? new Reel(images) : sharedReel(clip, images), show);
}

export const flipbookFormat: ActionFormat<Flipbook, FlipbookState> = {
  describe: ({ images, show }) => ({
    images: images.map(({ value, length, events }) => ({
      image: new GameValue(value),
      duration: toSeconds(length),
      events: events.length ? events.map(describeEvent) : undefined,
    })),
    show,
  }),
  make({ images, show }) {
    const frames = readList('flipbook(): images', images).map((entry) => {
      const { image, duration, events } = checkObject('flipbook(): an image', entry) as Place;
      return { name: image, duration, events };
    });
    return flipbook({ frames } as Clip, { show: show! });
  },
  outline: ({ images }) => images.map(({ events }) => events.length),
  writePlace({ reel }, { mirrored, played, found }) {
    const { marks, images } = mirrored ? reel.reversed() : reel;
    const last = marks[played - 1];
    return {
      returning: flag(mirrored),
      ended: flag(played === marks.length),
      imagesShown: last ? Math.min(last.index + 1, images.length) : 0,
      eventsFired: last?.event
        ? played - 1 - marks.findIndex(({ index }) => index === last.index)
        : undefined,
      found: found && { image: found },
    };
  },
  readPlace({ reel }, place) {
    const mirrored = place.returning === true;
    const { marks, images } = mirrored ? reel.reversed() : reel;
    const shown = checkWhole('imagesShown', place.imagesShown, 0);
    const fired = checkWhole('eventsFired', place.eventsFired ?? 0, 0);
    if (shown > images.length || fired > (images[shown - 1]?.events.length ?? 0)) {
      fail('the flipbook has fewer images or events.');
    }
    const played = marks.findIndex(({ index }) => index === shown - 1) + 1 + fired;
    return {
      mirrored,
      played: place.ended === true ? marks.length : played,
      found: place.found ? new GameValue((place.found as Place).image) : undefined,
    };
  },
};

function describeEvent({ name, data }: Image['events'][number]): unknown {
  return data === undefined ? name : { name, data: new GameValue(data) };
}
