// The timelines that the runs of an export were taken from.
import type { DraftFrame } from '../../draft.js';
import { countLeading, cutBefore, groupBy } from '../../lists.js';
import type { Run } from './runs.js';
import { type Tag, breaksOrder } from './tags.js';

/** A run, with what its names are taken to mean. */
export interface Part {
  run: Run;
  /** The words of its name that stand for the sprite. They may be none. */
  title: string;
  layer: string | undefined;
  /** The tag that it was exported for. */
  tag?: Tag | undefined;
  /** Where each frame is on the sprite's timeline. */
  positions: number[];
}

/** One layer of a sprite or, if the layers were not split, all of them. */
export class Track {
  readonly layer: string | undefined;
  /** The positions that have a frame, in order. */
  private readonly positions: number[];
  /** With Split Tags, a position is exported once for each tag that covers it. */
  private readonly copies: Map<number, { frame: DraftFrame }[]>;
  private readonly framesOfTag = new Map<Tag, Map<number, DraftFrame>>();

  constructor(parts: Part[]) {
    this.layer = parts[0]!.layer;
    const placed = parts.flatMap(({ run, tag, positions }) =>
      run.frames.map((frame, index) => ({ frame, tag, position: positions[index]! })),
    );
    this.copies = groupBy(placed, ({ position }) => position);
    this.positions = [...this.copies.keys()].sort((a, b) => a - b);
    for (const [tag, own] of groupBy(placed, ({ tag }) => tag)) {
      if (tag) this.framesOfTag.set(tag, new Map(own.map((each) => [each.position, each.frame])));
    }
  }

  get last(): number {
    return this.positions.at(-1)!;
  }

  has(position: number): boolean {
    return this.copies.has(position);
  }

  framesAt(position: number): DraftFrame[] {
    return this.copies.get(position)?.map(({ frame }) => frame) ?? [];
  }

  countIn(tag: Tag): number {
    const [start, end] = this.indexesOf(tag);
    return end - start;
  }

  framesIn(tag: Tag): DraftFrame[] {
    const own = this.framesOfTag.get(tag);
    return this.positions
      .slice(...this.indexesOf(tag))
      .map((position) => own?.get(position) ?? this.copies.get(position)![0]!.frame);
  }

  /** The frame that follows the first one missing from a tag. */
  afterGapIn(tag: Tag): DraftFrame | undefined {
    const [start, end] = this.indexesOf(tag);
    const found = this.positions.slice(start, end + 1).find((at, step) => at > tag.from + step);
    return found === undefined ? undefined : this.framesAt(found)[0];
  }

  private indexesOf({ from, to }: Tag): [start: number, end: number] {
    const { positions } = this;
    return [countLeading(positions, (at) => at < from), countLeading(positions, (at) => at <= to)];
  }
}

/** One Aseprite document. */
export interface Sprite {
  title: string;
  parts: Part[];
  tracks: Track[];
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
  const tracks = Array.from(byLayer.values(), (ofLayer) => new Track(ofLayer));
  const last = tracks.reduce((most, track) => Math.max(most, track.last), 0);
  return { title: parts[0]!.title, parts, tracks, last };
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
    if (part.title !== previous.title) return carriesOn && !part.run.hasTitle;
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

export function sizeOf({ run }: { run: Run }): string {
  const { sourceW, sourceH } = run.frames[0]!.frame;
  return `${sourceW} ${sourceH}`;
}
