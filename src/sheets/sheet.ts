// Makes one Sheet of the drafts of one or more files.
import { checkPositive, checkString, fail } from '../errors.js';
import { present } from './draft.js';
import type { Draft, DraftFrame, DraftImage, FrameLink } from './draft.js';
import { joinClips } from './join-clips.js';
import { groupBy } from './lists.js';
import { byUniqueName, unknownName } from './names.js';
import { isOnSpriteOf, sliceOn } from './slices.js';
import type { SheetEvent, ClipFrame, Sheet, SheetFrame, SheetPage } from './types.js';

/** Images per second where a file gives no timing: five ticks each on a stage at 60. */
const DEFAULT_FPS = 12;

const NO_EVENTS: readonly SheetEvent[] = Object.freeze([]);

export function secondsPerImage(what: string, fps: number = DEFAULT_FPS): number {
  return 1 / checkPositive(what, fps);
}

export function buildSheet<ClipName extends string>(
  drafts: readonly Draft[],
  defaultSeconds: number,
): Sheet<ClipName> {
  const warnings = drafts.flatMap((draft) => draft.warnings ?? []);
  const { pages, frames, byName } = joinFrames(drafts, warnings);
  const { clips: found, linked } = joinClips(drafts, byName, warnings);
  const clips = byUniqueName('clip', found, (clip) => clip.name, warnings);
  const allSlices = drafts.flatMap(({ slices = [], frames }) => {
    const owner = new Set(slices.length ? frames : []);
    return slices.map((slice) => ({ ...slice, owner }));
  });
  const slices = byUniqueName('slice', allSlices, (slice) => slice.name, warnings);
  const namesakes = groupBy(allSlices, ({ name }) => name);

  const toClipFrame = (image: DraftImage): ClipFrame => {
    const { frame } = image;
    const source = 'name' in frame ? linked.get(frame) : frame;
    return {
      name: source ? frames.get(source)!.name : (frame as FrameLink).name,
      duration: image.seconds ?? source?.seconds ?? defaultSeconds,
      events: image.events ?? source?.events ?? NO_EVENTS,
    };
  };

  return {
    format: drafts[0]!.format,
    pages,
    frames: [...frames.values()],
    clipNames: [...clips.keys()] as ClipName[],
    sliceNames: [...slices.keys()],
    related: [...new Set(drafts.flatMap((draft) => draft.related ?? []))],
    warnings,
    clip(name, options) {
      const { images, repeat, next } = lookUp('clip', clips, name);
      if (options?.repeats)
        return { frames: images(repeat).map(toClipFrame), ...present({ next }) };
      return { frames: images().map(toClipFrame), ...present({ repeat, next }) };
    },
    frame: (name) => frames.get(lookUp('frame', byName, name))!,
    slice(name, image) {
      const asked = lookUp('slice', slices, name);
      const frame = lookUp('frame', byName, image);
      // Each sprite of a sheet may have its own "hitbox".
      const slice = [asked, ...(namesakes.get(name) ?? [])].find(
        (each) => each.owner.has(frame) && isOnSpriteOf(each, frame),
      );
      return slice && sliceOn(slice, frame);
    },
  };
}

function lookUp<T>(kind: string, items: Map<string, T>, name: string): T {
  checkString(`${kind}(): a name`, name);
  return items.get(name) ?? fail(unknownName(kind, name, items.keys()));
}

interface JoinedFrames {
  pages: SheetPage[];
  /** Each frame as published: with a unique name, and its page counted across all the files. */
  frames: Map<DraftFrame, SheetFrame>;
  /** By unique name and by alias. */
  byName: Map<string, DraftFrame>;
}

function joinFrames(drafts: readonly Draft[], warnings: string[]): JoinedFrames {
  const pages: SheetPage[] = [];
  const frames = new Map<DraftFrame, SheetFrame>();
  for (const draft of drafts) {
    for (const source of draft.frames) {
      const page = pages.length + (source.frame.page ?? 0);
      frames.set(source, page ? { ...source.frame, page } : source.frame);
    }
    for (const page of draft.pages) pages.push(page);
  }
  const advice = drafts.find((draft) => draft.onRepeatedNames)?.onRepeatedNames;
  const nameOf = ({ frame }: DraftFrame): string => frame.name;
  const byName = byUniqueName('frame', [...frames.keys()], nameOf, warnings, advice);
  for (const [name, source] of byName) {
    if (name !== source.frame.name) frames.set(source, { ...frames.get(source)!, name });
  }
  for (const [source, { aliases = [] }] of frames) {
    for (const alias of aliases) if (!byName.has(alias)) byName.set(alias, source);
  }
  return { pages, frames, byName };
}
