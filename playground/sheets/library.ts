// Adds the user's files up to one sheet and the pictures of its pages.
import { type Sheet, type SheetFrame, readSheet } from 'cueframe/sheets';
import type { BenchFile, DataFile, PictureFile } from './files.js';
import { placeGrid } from './grids.js';
import { type Page, matchPictures } from './pages.js';

export interface Library {
  /** None while there are only pictures. */
  readonly sheet: Sheet | undefined;
  /** The same at another `fps`. A duration that differs between the two is assumed. */
  readonly retimed: Sheet | undefined;
  /** The files that make up `sheet`. */
  readonly parts: readonly Part[];
  readonly frames: ReadonlyMap<string, SheetFrame>;
  readonly pages: readonly Page[];
  readonly pictures: ReadonlyMap<Page, PictureFile>;
  /** Pictures that belong to no page. */
  readonly spare: readonly PictureFile[];
  /** A sentence for each grid that cannot be cut from its picture. */
  readonly misfits: readonly string[];
}

export interface Part extends Pick<DataFile, 'name' | 'bytes'> {
  readonly pageCount: number;
}

export function assemble(files: readonly BenchFile[], fps: number): Library {
  const allPictures = files.filter((file) => file.kind === 'picture');
  const placed = files.map((file) => placeGrid(file, allPictures));
  const parts = partsOf(placed.map(({ file }) => file));
  const read = (rate: number): Sheet | undefined =>
    parts.length ? readSheet(bytesOf(parts), { fps: rate }) : undefined;
  const sheet = read(fps);

  const owners = parts.flatMap(({ name, pageCount }) => Array<string>(pageCount).fill(name));
  const pages = (sheet?.pages ?? []).map((page, index) => ({
    ...page,
    file: owners[index]!,
    frames: [] as SheetFrame[],
  }));
  for (const frame of sheet?.frames ?? []) pages[frame.page ?? 0]!.frames.push(frame);
  const pictures = matchPictures(pages, allPictures);
  const used = new Set(pictures.values());
  const spare = allPictures.filter((file) => !used.has(file));
  const misfits = placed.flatMap(({ notice }) => notice ?? []);
  const frames = byName(sheet);
  return { sheet, retimed: read(fps * 2), parts, frames, pages, pictures, spare, misfits };
}

/** The library of a sheet of one page that was made in code. */
export function libraryOf(sheet: Sheet, file: PictureFile): Library {
  const page = { ...sheet.pages[0]!, file: file.name, frames: sheet.frames };
  const pictures = new Map([[page, file]]);
  const frames = byName(sheet);
  return {
    sheet,
    retimed: sheet,
    parts: [],
    frames,
    pages: [page],
    pictures,
    spare: [],
    misfits: [],
  };
}

const bytesOf = (files: readonly { bytes: ArrayBuffer }[]): ArrayBuffer[] =>
  files.map(({ bytes }) => bytes);

const byName = (sheet: Sheet | undefined): Map<string, SheetFrame> =>
  new Map(sheet?.frames.map((frame) => [frame.name, frame]));

/** The files that can be read alone, and those that can be read beside them. */
function partsOf(files: readonly BenchFile[]): Part[] {
  const readable = files.filter((file) => file.kind === 'data');
  const theirPages = readable.flatMap(({ alone }) => alone.pages).length;
  return files.flatMap((file) => {
    if (file.kind === 'picture' || !file.bytes) return [];
    const { name, bytes } = file;
    if (file.kind === 'data') return { name, bytes, pageCount: file.alone.pages.length };
    try {
      // It goes first, so that a stray file is refused before the others are read.
      const { pages } = readSheet([bytes, ...bytesOf(readable)]);
      return { name, bytes, pageCount: pages.length - theirPages };
    } catch {
      return [];
    }
  });
}
