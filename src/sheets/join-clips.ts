// The clips of all the files of a sheet: those that they declare, and those that their names imply.
import { fail } from '../errors.js';
import type { Draft, DraftClip, DraftFrame, FrameLink } from './draft.js';
import { checkImageCount } from './limits.js';
import { Linker } from './links.js';
import { listNames, quote } from './names.js';
import { DEFAULT_CLIP, groupByNumber, isNumbered } from './numbering.js';

export interface JoinedClips {
  clips: DraftClip[];
  linked: Map<FrameLink, DraftFrame>;
}

/** `byName` has the frames under the unique names that the sheet gives them. */
export function joinClips(
  drafts: readonly Draft[],
  byName: Map<string, DraftFrame>,
  warnings: string[],
): JoinedClips {
  const hasLinks = drafts.some((draft) => draft.textureClips ?? draft.clips?.some((c) => c.needs));
  const linker = new Linker(hasLinks ? drafts : []);
  const linked = new Map<FrameLink, DraftFrame>();
  const declared = drafts.map((draft) => {
    const clips = playable(
      [...(draft.clips ?? []), ...ofTextures(draft, linker, warnings)],
      warnings,
    );
    const links = clips.flatMap(({ needs = [] }) => needs);
    const found = linker.resolve(draft, links, warnings);
    for (const link of links) {
      const frame = found.get(link) ?? byName.get(link.name);
      if (frame) linked.set(link, frame);
    }
    // A file of clips read alone has no frames to check against.
    if (byName.size) checkNeeds(draft, clips, linked, warnings);
    return clips;
  });

  const used = new Set(linked.values());
  const bare = drafts.filter(
    ({ frames }, index) => !declared[index]!.length && !frames.some((frame) => used.has(frame)),
  );
  const numbered = groupByNumber(bare.map(({ frames }) => frames));
  const whole = bare.flatMap(({ timeline }): DraftClip[] => {
    if (!timeline || timeline.some(isNumbered)) return [];
    return [{ name: DEFAULT_CLIP, images: () => timeline.map((frame) => ({ frame })) }];
  });
  return { clips: [...declared.flat(), ...numbered, ...whole], linked };
}

function ofTextures({ textureClips = [] }: Draft, linker: Linker, warnings: string[]): DraftClip[] {
  let imageCount = 0;
  return textureClips.flatMap(({ name, texture, of }) => {
    const names = linker.namesOfTexture(texture);
    checkImageCount('The clips of whole textures', (imageCount += names?.length ?? 0));
    if (names) return [of(names)];
    warnings.push(
      `Clip ${quote(name)} is all the frames of the texture ${quote(texture)}, so it is left ` +
        'out. Read that atlas together with this file.',
    );
    return [];
  });
}

function playable(clips: DraftClip[], warnings: string[]): DraftClip[] {
  const empty = new Set(clips.filter(({ needs }) => needs?.length === 0));
  for (const { name } of empty) {
    warnings.push(`Clip ${quote(name)} has no frames, so it is left out.`);
  }
  return clips.filter((clip) => !empty.has(clip));
}

/** A missing frame is an error, unless the format keeps frames in other files. */
function checkNeeds(
  draft: Draft,
  clips: DraftClip[],
  linked: Map<FrameLink, DraftFrame>,
  warnings: string[],
): void {
  const isLinked = draft.frames.length === 0 || Boolean(draft.related?.length);
  for (const { name, needs = [] } of clips) {
    const missing = new Set(needs.filter((link) => !linked.has(link)).map((link) => link.name));
    if (!missing.size) continue;
    const message =
      `Clip ${quote(name)} uses frames that the sheet lacks: ${listNames([...missing])}. ` +
      'Read the file that holds them together with this one, or export the sheet again.';
    if (!isLinked) fail(message);
    warnings.push(message);
  }
}
