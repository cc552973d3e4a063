import { beginKey, endKey, instantKey } from '../runtime/keys.js';

export interface Image {
  readonly value: unknown;
  readonly length: number;
  readonly events: readonly { readonly name: string; readonly data: unknown }[];
}

/** Shows image `index`, or fires one of its events. An index past the last image is the end. */
export interface ReelMark {
  readonly key: number;
  readonly index: number;
  readonly value: unknown;
  readonly event: Image['events'][number] | undefined;
}

/** A flipbook's images, and the marks that play them. */
export class Reel {
  readonly images: readonly Image[];
  readonly marks: ReelMark[] = [];
  /** In units. */
  readonly length: number;
  private mirror: Reel | undefined = undefined;

  constructor(images: readonly Image[]) {
    this.images = images;
    let start = 0;
    let key = 0;
    images.forEach(({ value, length, events }, index) => {
      key = length > 0 ? beginKey(start) : instantKey(start);
      for (const event of [undefined, ...events]) this.marks.push({ key, index, value, event });
      start += length;
    });
    key = Math.max(key, endKey(start));
    this.marks.push({ key, index: images.length, value: undefined, event: undefined });
    this.length = start;
  }

  reversed(): Reel {
    return (this.mirror ??= new Reel([...this.images].reverse()));
  }
}

/** The recent reels of each clip, by their lengths. */
const reelsOfClips = /* @__PURE__ */ new WeakMap<object, Map<number, Reel>>();
const MAX_REELS_OF_A_CLIP = 32;

/**
 * Games make a flipbook of one clip for each of many sprites. Sharing its reel saves memory, and
 * several cache misses at each change of image.
 */
export function sharedReel(clip: object, images: readonly Image[]): Reel {
  let reels = reelsOfClips.get(clip);
  if (!reels) reelsOfClips.set(clip, (reels = new Map<number, Reel>()));
  const known = reels.get(images.reduce((sum, { length }) => sum + length, 0));
  // The game may have changed its clip since.
  if (known && areSame(known.images, images, isSameImage)) return known;
  if (reels.size === MAX_REELS_OF_A_CLIP) reels.clear();
  const reel = new Reel(images);
  reels.set(reel.length, reel);
  return reel;
}

const isSameImage = (a: Image, b: Image): boolean =>
  Object.is(a.value, b.value) &&
  a.length === b.length &&
  areSame(a.events, b.events, (x, y) => x.name === y.name && Object.is(x.data, y.data));

function areSame<Item>(
  a: readonly Item[],
  b: readonly Item[],
  isSame: (a: Item, b: Item) => boolean,
): boolean {
  return a.length === b.length && a.every((item, index) => isSame(item, b[index]!));
}
