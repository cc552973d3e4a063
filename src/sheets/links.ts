// Finds the frame that a clip means by a name, where joined files may use the same names.
import type { Draft, DraftFrame, FrameLink } from './draft.js';
import { groupBy } from './lists.js';
import { listNames, quote } from './names.js';

export class Linker {
  /** The files that have frames, each with its frames by name and alias as written. */
  private readonly atlases = new Map<Draft, Map<string, DraftFrame>>();
  private readonly clipFiles: Draft[];
  /** By the name of a page's image, without its folder and extension. */
  private readonly byImage: Map<string, { draft: Draft }[]>;

  constructor(drafts: readonly Draft[]) {
    for (const draft of drafts) if (draft.frames.length) this.atlases.set(draft, namesIn(draft));
    this.clipFiles = drafts.filter(({ frames }) => !frames.length);
    const pages = [...this.atlases.keys()].flatMap((draft) =>
      draft.pages.map(({ image }) => ({ draft, title: titleOf(image ?? '') })),
    );
    this.byImage = groupBy(pages, ({ title }) => title);
  }

  /** The names of the frames of a Phaser texture: the atlas of that name, or the only one. */
  namesOfTexture(texture: string): string[] | undefined {
    const [only, another] = this.atlases.keys();
    const draft = this.named(texture)[0] ?? (another ? undefined : only);
    return draft?.frames.map(({ frame }) => frame.name);
  }

  /** The frame for each link of a file's clips. Links that nothing answers are left out. */
  resolve(draft: Draft, links: FrameLink[], warnings: string[]): Map<FrameLink, DraftFrame> {
    const found = new Map<FrameLink, DraftFrame>();
    const unsure = new Set<string>();
    const byTexture = groupBy(links, ({ texture }) => texture);
    const taken = new Set([...byTexture.keys()].flatMap((key) => (key ? this.named(key) : [])));
    const users: { atlas: Draft; texture: string }[] = [];
    for (const [texture, ofTexture] of byTexture) {
      const ranks = this.candidates(draft, texture, ofTexture, taken);
      const used = new Set<Draft>();
      for (const link of ofTexture) {
        const has = (atlas: Draft): boolean => this.atlases.get(atlas)!.has(link.name);
        const holders = ranks.find((rank) => rank.some(has))?.filter(has);
        if (!holders) continue;
        if (holders.length > 1) unsure.add(link.name);
        // The second file of clips is likeliest to go with the second file of frames.
        const atlas = holders[this.clipFiles.indexOf(draft)] ?? holders[0]!;
        found.set(link, this.atlases.get(atlas)!.get(link.name)!);
        used.add(atlas);
      }
      if (texture) for (const atlas of used) users.push({ atlas, texture });
    }
    if (unsure.size) {
      warnings.push(
        `Several files have the frames ${listNames([...unsure])}, and a clip does not say which ` +
          "it means. Name each atlas's image after its texture key or its plist, or read them apart.",
      );
    }
    for (const sharing of groupBy(users, ({ atlas }) => atlas).values()) {
      if (sharing.length < 2) continue;
      warnings.push(
        `The textures ${listNames(sharing.map(({ texture }) => texture))} were all taken for one ` +
          `atlas. Join the atlas of each, with an image named as in ${quote(`${sharing[0]!.texture}.png`)}.`,
      );
    }
    return found;
  }

  /** Where to look, the best first. */
  private candidates(
    draft: Draft,
    texture: string | undefined,
    links: FrameLink[],
    taken: Set<Draft>,
  ): Draft[][] {
    const all = [...this.atlases.keys()];
    if (texture === undefined) {
      const related = new Set((draft.related ?? []).flatMap((path) => this.named(path)));
      return [all.filter((atlas) => atlas === draft), [...related], all];
    }
    if (this.named(texture).length) {
      // The pages of one texture may be in several files.
      return [this.named(texture), all.filter((atlas) => !taken.has(atlas))];
    }
    const free = all.filter((atlas) => !taken.has(atlas));
    const hasAll = (atlas: Draft): boolean =>
      links.every(({ name }) => this.atlases.get(atlas)!.has(name));
    return [free.filter(hasAll), free, all];
  }

  private named(path: string): Draft[] {
    return [...new Set(this.byImage.get(titleOf(path))?.map(({ draft }) => draft))];
  }
}

function namesIn({ frames }: Draft): Map<string, DraftFrame> {
  const byName = new Map<string, DraftFrame>();
  for (const source of frames)
    if (!byName.has(source.frame.name)) byName.set(source.frame.name, source);
  for (const source of frames) {
    for (const alias of source.frame.aliases ?? [])
      if (!byName.has(alias)) byName.set(alias, source);
  }
  return byName;
}

/** "art/Hero.png" as "hero". */
function titleOf(path: string): string {
  const file = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  return file.replace(/\.[a-z]{2,5}$/i, '').toLowerCase();
}
