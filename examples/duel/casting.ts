// Decides which tag of a sheet plays each move, and on which images the events fire.
import { type Clip, CueframeError } from 'cueframe';
import type { Sheet, SheetClip } from 'cueframe/sheets';
import { MOVE_NAMES, type MoveName, type Setup } from './duel.js';
import type { Options } from './options.js';

export interface Casting extends Setup {
  readonly tags: Readonly<Record<MoveName, string>>;
}

export function castSheet(sheet: Sheet, options: Options): Casting {
  const tags = findTags(sheet, options.tags);
  const eventImage = (move: MoveName, event: string, asked: number | undefined, at: number) => {
    const clip = sheet.clip(tags[move]);
    const last = clip.frames.length - 1;
    const image = asked ?? imageWithEvent(clip, event) ?? Math.ceil(last * at);
    if (image <= last) return image;
    throw new CueframeError(
      `--${event}-image is ${image}, but the images of "${tags[move]}" are 0 to ${last}.`,
    );
  };
  return {
    tags,
    clips: forEachMove((move) => withoutEvents(sheet.clip(tags[move]))),
    hitImage: eventImage('attack', 'hit', options.hitImage, 0.5),
    spellImage: eventImage('cast', 'spell', options.spellImage, 1),
  };
}

function findTags({ clipNames }: Sheet, asked: Options['tags']): Record<MoveName, string> {
  if (!clipNames.length) {
    throw new CueframeError('The sheet has no tags. In Aseprite, export it with Tags ticked.');
  }
  const tags = forEachMove((move) =>
    asked[move] === undefined
      ? (clipNames.find((name) => name === move) ??
        clipNames.find((name) => name.toLowerCase() === move) ??
        clipNames.find((name) => name.toLowerCase().startsWith(move)))
      : clipNames.find((name) => name === asked[move]),
  );
  const missing = MOVE_NAMES.filter((move) => tags[move] === undefined);
  if (!missing.length) return tags as Record<MoveName, string>;
  const names = missing.map((move) => `"${asked[move] ?? move}"`).join(' or ');
  const flags = missing.map((move) => `--${move} TAG`).join(' ');
  throw new CueframeError(
    `There is no tag ${names}. Choose with ${flags} from: ${clipNames.join(', ')}.`,
  );
}

function imageWithEvent({ frames }: SheetClip, name: string): number | undefined {
  const index = frames.findIndex(({ events }) =>
    events.some((event) => (typeof event === 'string' ? event : event.name) === name),
  );
  return index < 0 ? undefined : index;
}

/** A sheet may mark several hits, or share one tag between moves. This duel has one of each event. */
function withoutEvents({ frames }: SheetClip): Clip {
  return { frames: frames.map(({ name, duration }) => ({ name, duration })) };
}

function forEachMove<T>(make: (move: MoveName) => T): Record<MoveName, T> {
  return Object.fromEntries(MOVE_NAMES.map((move) => [move, make(move)])) as Record<MoveName, T>;
}
