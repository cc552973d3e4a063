// The files that the user has given, each read by itself so that none can spoil another.
import { type Sheet, readSheet } from 'cueframe/sheets';

export type Picture = ImageBitmap | HTMLCanvasElement;

export interface PictureFile {
  readonly kind: 'picture';
  readonly name: string;
  readonly picture: Picture;
}

export interface DataFile {
  readonly kind: 'data';
  readonly name: string;
  readonly bytes: ArrayBuffer;
  /** What it holds when read with no other file. */
  readonly alone: Sheet;
}

export interface UnreadFile {
  readonly kind: 'unread';
  readonly name: string;
  readonly reason: string;
  /** Kept because a later file may bring what it lacks, such as the frames of its clips. */
  readonly bytes?: ArrayBuffer;
}

export type BenchFile = PictureFile | DataFile | UnreadFile;

/** More than `readSheet` takes, so that a stray film is refused without being loaded whole. */
const MOST_BYTES = 2 ** 26;

/** "art/Hero.PNG" as "hero.png". */
export const baseName = (path: string): string =>
  path.split(/[/\\]/).at(-1)!.normalize().toLowerCase();

export const isPictureName = (name: string): boolean =>
  /\.(png|jpe?g|webp|gif|avif|bmp)$/i.test(name);

export async function readFile(file: File): Promise<BenchFile> {
  const { name } = file;
  if (file.type.startsWith('image/') || isPictureName(name)) {
    const picture = await createImageBitmap(file).catch(() => undefined);
    if (picture) return { kind: 'picture', name, picture };
    return { kind: 'unread', name, reason: 'the browser cannot read this image. Export a PNG.' };
  }
  const start = file.slice(0, MOST_BYTES);
  const bytes = await start.arrayBuffer().catch(() => undefined);
  if (!bytes) {
    return { kind: 'unread', name, reason: 'it cannot be opened. For a folder, add its files.' };
  }
  try {
    return { kind: 'data', name, bytes, alone: readSheet(bytes) };
  } catch (error) {
    return { kind: 'unread', name, bytes, reason: (error as Error).message };
  }
}

/**
 * The files after a drop, and what to tell the user. A new export takes the place of the old one,
 * unless it cannot be read.
 */
export function addFiles(
  old: readonly BenchFile[],
  added: readonly BenchFile[],
): { files: BenchFile[]; notes: string[] } {
  const files = [...old];
  const notes: string[] = [];
  for (const file of added) {
    const earlier =
      files.find(({ name }) => baseName(name) === baseName(file.name)) ??
      files.find((other) => old.includes(other) && isRenamedExport(file, other));
    if (!earlier) files.push(file);
    else if (file.kind === 'unread' && earlier.kind !== 'unread') {
      notes.push(`The earlier ${earlier.name} is still in use.`);
    } else {
      files[files.indexOf(earlier)] = file;
      if (file.name !== earlier.name) notes.push(`${file.name} replaces ${earlier.name}.`);
    }
  }
  return { files, notes };
}

/** Much the same contents, and either the same image or a download's name, as in "hero (1).json". */
function isRenamedExport(file: BenchFile, earlier: BenchFile): boolean {
  if (file.kind !== 'data' || earlier.kind !== 'data') return false;
  const share = (namesIn: (sheet: Sheet) => readonly string[]): boolean => {
    const [names, known] = [namesIn(file.alone), new Set(namesIn(earlier.alone))];
    return names.length ? names.some((name) => known.has(name)) : !known.size;
  };
  const original = ({ name }: DataFile): string => baseName(name).replace(/ ?\(\d+\)(?=\.)/, '');
  const image = ({ alone }: DataFile): string | undefined => alone.pages[0]?.image;
  const isSameImage = image(file) !== undefined && image(file) === image(earlier);
  return (
    (isSameImage || original(file) === original(earlier)) &&
    share(({ clipNames }) => clipNames) &&
    share(({ frames }) => frames.map(({ name }) => name))
  );
}
