// Reads the files that the user gives, as a sheet and the pictures of its pages.
import { type Sheet, readSheet } from 'cueframe/sheets';

export type Picture = ImageBitmap | HTMLCanvasElement;

export interface Library {
  readonly title: string;
  readonly sheet: Sheet;
  /** By file name. */
  readonly pictures: ReadonlyMap<string, Picture>;
}

const isPicture = ({ name, type }: File): boolean =>
  type.startsWith('image/') || /\.(png|jpe?g|webp|gif|avif|bmp)$/i.test(name);

async function decode(file: File): Promise<[string, Picture]> {
  try {
    return [file.name, await createImageBitmap(file)];
  } catch {
    throw new Error(`${file.name}: the browser cannot read this image.`);
  }
}

/** A sheet and its pictures may come together, or one after the other. */
export async function addFiles(old: Library, files: readonly File[]): Promise<Library> {
  const added = await Promise.all(files.filter(isPicture).map(decode));
  const data = files.filter((file) => !isPicture(file));
  if (!data.length) return { ...old, pictures: new Map([...old.pictures, ...added]) };

  const title = data.map(({ name }) => name).join(', ');
  try {
    const sources = await Promise.all(data.map((file) => file.arrayBuffer()));
    const sheet = readSheet(sources.length > 1 ? sources : sources[0]!);
    // An earlier picture is kept only if the new sheet asks for it by name.
    const wanted = new Set(sheet.pages.map(({ image }) => baseName(image)));
    const kept = [...old.pictures].filter(([name]) => wanted.has(baseName(name)));
    return { title, sheet, pictures: new Map([...kept, ...added]) };
  } catch (error) {
    throw new Error(`${title}: ${(error as Error).message}`, { cause: error });
  }
}

/** The picture that the page names. The only page of a sheet takes the newest, whatever its name. */
export function pictureOf({ sheet, pictures }: Library, page = 0): Picture | undefined {
  const name = baseName(sheet.pages[page]?.image);
  const all = [...pictures];
  const named = all.findLast(([file]) => baseName(file) === name);
  return (named ?? (sheet.pages.length === 1 ? all.at(-1) : undefined))?.[1];
}

function baseName(path = ''): string {
  return path.split(/[/\\]/).at(-1)!.toLowerCase();
}
