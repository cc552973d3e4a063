// Makes one Sheet of the drafts of one or more files.
import { checkPositive, checkString, fail } from '../errors.js';
import { present } from './draft.js';
import type { Draft, DraftClip, DraftFrame, DraftImage } from './draft.js';
import { byUniqueName, listNames, quote, unknownName } from './names.js';
import { groupByNumber } from './numbering.js';
import { sliceAt } from './slices.js';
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
  const declared = drafts.flatMap((draft) => playableClips(draft, warnings));
  const found = declared.length ? declared : groupByNumber([...frames.keys()]);
  const clips = byUniqueName('clip', found, (clip) => clip.name, warnings);
  const allSlices = drafts.flatMap(({ slices = [], frames }) => {
    const owner = new Set(slices.length ? frames : []);
    return slices.map((slice) => ({ ...slice, owner }));
  });
  const slices = byUniqueName('slice', allSlices, (slice) => slice.name, warnings);
  // An animation plist read alone has no frames to check against.
  if (frames.size) for (const draft of drafts) checkNeeds(draft, byName, warnings);

  const toClipFrame = (image: DraftImage): ClipFrame => {
    const source = typeof image.frame === 'string' ? byName.get(image.frame) : image.frame;
    return {
      name: source ? frames.get(source)!.name : (image.frame as string),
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
      const { images, repeat } = lookUp('clip', clips, name);
      if (options?.repeats) return { frames: images(repeat).map(toClipFrame) };
      return { frames: images().map(toClipFrame), ...present({ repeat }) };
    },
    frame: (name) => frames.get(lookUp('frame', byName, name))!,
    slice(name, image) {
      const slice = lookUp('slice', slices, name);
      const frame = lookUp('frame', byName, image);
      return slice.owner.has(frame) ? sliceAt(slice, frame.position!) : undefined;
    },
  };
}

function playableClips({ clips = [] }: Draft, warnings: string[]): DraftClip[] {
  const empty = new Set(clips.filter(({ needs }) => needs?.length === 0));
  for (const { name } of empty)
    warnings.push(`Clip ${quote(name)} has no frames, so it is left out.`);
  return clips.filter((clip) => !empty.has(clip));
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
  const byName = byUniqueName('frame', [...frames.keys()], ({ frame }) => frame.name, warnings);
  for (const [name, source] of byName) {
    if (name !== source.frame.name) frames.set(source, { ...frames.get(source)!, name });
  }
  for (const [source, { aliases = [] }] of frames) {
    for (const alias of aliases) if (!byName.has(alias)) byName.set(alias, source);
  }
  return { pages, frames, byName };
}

/** A missing frame is an error, unless the format keeps frames in other files. */
function checkNeeds(draft: Draft, known: Map<string, DraftFrame>, warnings: string[]): void {
  const isLinked = draft.frames.length === 0 || Boolean(draft.related?.length);
  for (const { name, needs = [] } of draft.clips ?? []) {
    const missing = [...new Set(needs)].filter((frame) => !known.has(frame));
    if (!missing.length) continue;
    const message =
      `Clip ${quote(name)} uses frames that the sheet lacks: ${listNames(missing)}. ` +
      'Read the file that holds them together with this one, or export the sheet again.';
    if (!isLinked) fail(message);
    warnings.push(message);
  }
}
