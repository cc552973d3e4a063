// Finds the picture of each page of a sheet, and says what is wrong with it.
import type { SheetFrame, SheetPage } from 'cueframe/sheets';
import { type PictureFile, baseName, isPictureName } from './files.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A page as its sheet describes it. */
export interface Page extends SheetPage {
  /** The name of the data file that it is from. */
  readonly file: string;
  readonly frames: readonly SheetFrame[];
}

export const sizeText = ({ width, height }: Size): string => `${width}×${height}`;

/** "art/Hero.png" and "hero.pvr.gz" as "hero". */
export const titleOf = (path: string): string => baseName(path).replace(/(\.pvr)?\.\w+$/, '');

/** What a frame covers of its page. */
export const packedSize = ({ w, h, rotated }: SheetFrame): Size =>
  rotated ? { width: h, height: w } : { width: w, height: h };

/** The least size that holds all of a page's frames. */
export function extentOf({ frames }: Page): Size {
  let [width, height] = [0, 0];
  for (const frame of frames) {
    width = Math.max(width, frame.x + packedSize(frame).width);
    height = Math.max(height, frame.y + packedSize(frame).height);
  }
  return { width, height };
}

const statedSize = ({ w, h }: Page): Size | undefined =>
  w && h ? { width: w, height: h } : undefined;

function fits(page: Page, { picture }: PictureFile): boolean {
  const stated = statedSize(page);
  if (stated) return sizeText(stated) === sizeText(picture);
  const { width, height } = extentOf(page);
  return width <= picture.width && height <= picture.height;
}

const isNamed = ({ image }: Page, { name }: PictureFile): boolean =>
  baseName(image ?? '') === baseName(name);

/** Signs that a picture which no page names belongs to a page, the surest first. */
const GUESSES: ((page: Page, file: PictureFile) => boolean)[] = [
  (page, { name }) => titleOf(page.image ?? page.file) === titleOf(name),
  (page, file) => titleOf(page.file) === titleOf(file.name) && fits(page, file),
  (page, file) => Boolean(statedSize(page) ?? !page.image) && fits(page, file),
];

export function matchPictures(
  pages: readonly Page[],
  pictures: readonly PictureFile[],
): Map<Page, PictureFile> {
  const matches = new Map<Page, PictureFile>();
  for (const page of pages) {
    const named = pictures.find((file) => isNamed(page, file));
    if (named) matches.set(page, named);
  }
  for (const suits of GUESSES) {
    for (const page of pages.filter((each) => !matches.has(each))) {
      const taken = new Set(matches.values());
      const found = pictures.find((file) => !taken.has(file) && suits(page, file));
      if (found) matches.set(page, found);
    }
  }
  return matches;
}

export function pageNotices(page: Page, file: PictureFile | undefined): string[] {
  const stated = statedSize(page);
  const missing = `${page.image ?? `The image of ${page.file}`} is missing`;
  if (!file) {
    const wanted = page.image && !isPictureName(page.image) ? 'a PNG of it' : 'it';
    const size = stated ? ` (${sizeText(stated)})` : '';
    return [`${missing}, so only outlines are drawn. Add ${wanted}${size}.`];
  }
  if (!fits(page, file)) {
    const expected = stated ? sizeText(stated) : `at least ${sizeText(extentOf(page))}`;
    return [
      `${file.name} has the wrong size: it is ${sizeText(file.picture)}, and ${page.file} ` +
        `expects ${expected}. Export both again.`,
    ];
  }
  if (titleOf(page.image ?? page.file) === titleOf(file.name)) return [];
  const cause = page.image ? missing : `${page.file} does not name its image`;
  return [`${cause}. ${file.name} fits, so it is drawn.`];
}
