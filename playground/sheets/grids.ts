// A CreateJS grid has no frames until the size of its image is known. `readSheet` takes one size
// for all its files, so each grid is first written out as a list of the cells of its own pictures.
import { readSheet } from 'cueframe/sheets';
import { type BenchFile, type PictureFile, baseName } from './files.js';
import { sizeText, titleOf } from './pages.js';

interface Grid {
  readonly images?: readonly string[];
  readonly frames: { width: number; count?: number; regX?: number; regY?: number };
}

const BYTE_ORDER_MARKS: Record<number, string> = { 0xff: 'utf-16le', 0xfe: 'utf-16be' };

/** The file with its cells listed, if it is a grid whose picture is here. Else the file as it is. */
export function placeGrid(
  file: BenchFile,
  pictures: readonly PictureFile[],
): { file: BenchFile; notice?: string } {
  const grid = gridIn(file);
  if (!grid) return { file };
  const { name } = file;
  const found = imagesOf(grid).map((image) => pictureOf(image ?? name, name, pictures));
  const first = found.find(Boolean);
  if (!first) return { file };
  // An image that is missing is taken to be as large as the first that is here.
  const pages = found.map((picture) => picture ?? first);
  try {
    const listed = JSON.stringify({ ...grid, frames: cellsOf(grid, pages) });
    const bytes = new TextEncoder().encode(listed).buffer;
    return { file: { kind: 'data', name, bytes, alone: readSheet(bytes) } };
  } catch (error) {
    const picture = `${first.name} (${sizeText(first.picture)})`;
    return { file, notice: `${name} does not fit ${picture}. ${(error as Error).message}` };
  }
}

/** An unread file may be one too: a grid with no animations cannot be read alone. */
function gridIn(file: BenchFile): Grid | undefined {
  if (file.kind === 'picture' || !file.bytes) return undefined;
  if (file.kind === 'data' && file.alone.frames.length) return undefined;
  const encoding = BYTE_ORDER_MARKS[new Uint8Array(file.bytes)[0]!];
  try {
    const json = JSON.parse(new TextDecoder(encoding).decode(file.bytes)) as Grid;
    return typeof json.frames.width === 'number' ? json : undefined;
  } catch {
    return undefined;
  }
}

function imagesOf({ images }: Grid): (string | undefined)[] {
  const names = [images].flat().filter((image) => typeof image === 'string');
  return names.length ? names : [undefined];
}

const pictureOf = (image: string, grid: string, all: readonly PictureFile[]) =>
  all.find(({ name }) => baseName(name) === baseName(image)) ??
  all.find(({ name }) => titleOf(name) === titleOf(image)) ??
  all.find(({ name }) => titleOf(name) === titleOf(grid));

function cellsOf({ frames }: Grid, pages: readonly PictureFile[]): number[][] {
  const { count, regX = 0, regY = 0 } = frames;
  const cells = pages.flatMap(({ picture: { width, height } }, page) => {
    const sheet = readSheet({ frames }, { imageSize: { width, height } });
    return sheet.frames.map(({ x, y, w, h }) => [x, y, w, h, page, regX, regY]);
  });
  return count ? cells.slice(0, count) : cells;
}
