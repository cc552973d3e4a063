// What the user should know about their files.
import { counted } from '../common/dom.js';
import type { BenchFile } from './files.js';
import type { Library } from './library.js';
import { pageNotices, sizeText } from './pages.js';

export function noticesOf(files: readonly BenchFile[], library: Library): string[] {
  const { sheet, parts, pages, pictures, spare, misfits } = library;
  const withFileName = (warning: string): string =>
    warning.replace(/^File (\d+) of \d+/, (_, place: string) => parts[Number(place) - 1]!.name);
  return [
    ...spare.map(
      ({ name, picture }) =>
        `${name} (${sizeText(picture)}) has no sheet. Add the data file that was exported with it.`,
    ),
    // Once there is any frame, the sheet's own warnings name those that are lacking.
    ...(pages.length ? [] : files.flatMap(framesWanted)),
    ...pages.flatMap((page) => pageNotices(page, pictures.get(page))),
    ...misfits,
    // Here a grid gets its size from its picture, so the advice to pass one does not apply.
    ...(sheet?.warnings.filter((text) => !text.includes('Pass imageSize')).map(withFileName) ?? []),
  ];
}

function framesWanted(file: BenchFile): string[] {
  if (file.kind !== 'data') return [];
  const wanted = file.alone.related.join(', ') || 'the sheet that holds them';
  return [`${file.name} has clips, but their frames are missing. Add ${wanted}.`];
}

export const isLeftOut = (file: BenchFile, { parts }: Library): boolean =>
  file.kind === 'unread' && !parts.some(({ name }) => name === file.name);

/** A file's line in the list of files. */
export function describe(file: BenchFile, library: Library): string {
  if (file.kind === 'picture') {
    return `${sizeText(file.picture)}${library.spare.includes(file) ? ', no sheet' : ''}`;
  }
  if (file.kind === 'unread') {
    return isLeftOut(file, library) ? `left out: ${file.reason}` : 'read with the other files';
  }
  const frames = library.pages.flatMap((page) => (page.file === file.name ? page.frames : []));
  return `${file.alone.format}, ${frames.length ? counted(frames.length, 'frame') : 'clips only'}`;
}
