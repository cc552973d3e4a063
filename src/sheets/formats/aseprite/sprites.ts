// The timelines that the strips of an export were taken from.
import type { DraftFrame } from '../../draft.js';
import { countLeading, cutBefore, groupBy } from '../../lists.js';
import type { Strip } from './strips.js';
import { type Tag, breaksOrder } from './tags.js';

/** A strip, with what its names are taken to mean. */
export interface Part {
  strip: Strip;
  /** The words of its name that stand for the sprite. They may be none. */
  title: string;
  layer: string | undefined;
  /** The tag that it was exported for. */
  tag?: Tag | undefined;
  /** Where each frame is on the sprite's timeline. */
  positions: number[];
}

/** A frame of the file, at its position. */
interface Placed {
  frame: DraftFrame;
  part: Part;
  position: number;
}

/** One layer of a sprite or, if the layers were not split, all of them. */
export class Timeline {
  readonly layer: string | undefined;
  /** With Split Tags, a position is exported once for each tag that covers it. */
  private readonly copies: Map<number, Placed[]>;
  /** The first copy of each position, in order. */
  private readonly all: Placed[];
  /** Only where the frames came tag by tag. A tag then has just those exported for it. */
  private readonly copiesOfTag: Map<Tag | undefined, Placed[]> | undefined;

  constructor(parts: Part[]) {
    this.layer = parts[0]!.layer;
    const placed = parts.flatMap((part) =>
      part.strip.frames.map((frame, index) => ({ frame, part, position: part.positions[index]! })),
    );
    const goesBack = placed.some(
      ({ position }, at) => at > 0 && position <= placed[at - 1]!.position,
    );
    placed.sort((a, b) => a.position - b.position);
    this.copies = groupBy(placed, ({ position }) => position);
    this.all = Array.from(this.copies.values(), ([first]) => first!);
    this.copiesOfTag = goesBack ? groupBy(placed, ({ part }) => part.tag) : undefined;
  }

  get last(): number {
    return this.all.at(-1)!.position;
  }

  /** No position before the last lacks a frame. */
  get isWhole(): boolean {
    return this.all.length === this.last + 1;
  }

  has(position: number): boolean {
    return this.copies.has(position);
  }

  framesAt(position: number): DraftFrame[] {
    return this.copies.get(position)?.map(({ frame }) => frame) ?? [];
  }

  /** The parts that a tag's first and last frames are from. */
  endsOf(tag: Tag): Part[] {
    const { list, start, end } = this.find(tag);
    return start < end ? [list[start]!.part, list[end - 1]!.part] : [];
  }

  countIn(tag: Tag): number {
    const { start, end } = this.find(tag);
    return end - start;
  }

  framesIn(tag: Tag): DraftFrame[] {
    const { list, start, end } = this.find(tag);
    return list.slice(start, end).map(({ frame }) => frame);
  }

  /** The frame that follows the first one missing from a tag. */
  afterGapIn(tag: Tag): DraftFrame | undefined {
    const { list, start, end } = this.find(tag);
    const withNext = list.slice(start, end + 1);
    return withNext.find(({ position }, step) => position > tag.from + step)?.frame;
  }

  /** A tag's frames are `list.slice(start, end)`. */
  private find(tag: Tag): { list: Placed[]; start: number; end: number } {
    const list = this.copiesOfTag?.get(tag) ?? this.all;
    return {
      list,
      start: countLeading(list, ({ position }) => position < tag.from),
      end: countLeading(list, ({ position }) => position <= tag.to),
    };
  }
}

/** One Aseprite document. */
export interface Sprite {
  title: string;
  parts: Part[];
  timelines: Timeline[];
  /** The last position that has a frame. */
  last: number;
}

/** One way to read an export. */
export interface Layout {
  sprites: Sprite[];
  /** A tag that is not here has no frames in the file. */
  spriteOf: Map<Tag, Sprite>;
  /** Warnings of what had to be guessed. */
  doubts: string[];
}

export function makeSprite(parts: Part[]): Sprite {
  const byLayer = groupBy(parts, ({ layer }) => layer);
  const timelines = Array.from(byLayer.values(), (ofLayer) => new Timeline(ofLayer));
  const last = timelines.reduce((most, timeline) => Math.max(most, timeline.last), 0);
  return { title: parts[0]!.title, parts, timelines, last };
}

/** Joins parts in a row into sprites. `tags` is all the file's, if some parts have one. */
export function gatherSprites(parts: Part[], tags: Tag[] = []): Sprite[] {
  // Tags of different lists cannot be of one sprite.
  const lists = cutBefore(tags, breaksOrder);
  const listOf = new Map(lists.flatMap((list, index) => list.map((tag) => [tag, index] as const)));
  const groups: Part[][] = [];
  /** Of the sprite being gathered: where each layer has got to, and which list its tags are in. */
  const reached = new Map<string | undefined, number>();
  let list: number | undefined;

  const isSameSprite = (part: Part, previous: Part): boolean => {
    if (sizeOf(part) !== sizeOf(previous)) return false;
    const [start, end] = [part.positions[0]!, reached.get(part.layer) ?? -1];
    const carriesOn = start > 0 && start === end + 1;
    if (part.title !== previous.title) return carriesOn && !part.strip.hasTitle;
    if (carriesOn) return true;
    return part.tag && list !== undefined ? listOf.get(part.tag) === list : start > end;
  };
  parts.forEach((part, index) => {
    if (index === 0 || !isSameSprite(part, parts[index - 1]!)) {
      groups.push([]);
      reached.clear();
      list = undefined;
    }
    groups.at(-1)!.push(part);
    reached.set(part.layer, part.positions.at(-1)!);
    if (part.tag) list = listOf.get(part.tag);
  });
  return groups.map(makeSprite);
}

/** The sprite of each tag that some part was exported for. */
export function spritesOfTags(sprites: Sprite[]): Map<Tag, Sprite> {
  const spriteOf = new Map<Tag, Sprite>();
  for (const sprite of sprites) {
    for (const { tag } of sprite.parts) if (tag && !spriteOf.has(tag)) spriteOf.set(tag, sprite);
  }
  return spriteOf;
}

export function sizeOf({ strip }: { strip: Strip }): string {
  return canvasOf(strip.frames[0]!);
}

/** The size of a frame before trimming, as a key. */
export function canvasOf({ frame }: DraftFrame): string {
  return `${frame.sourceW} ${frame.sourceH}`;
}
