import { paintKnight } from '../art/knight.js';
import { byId } from '../common/dom.js';
import { type Library, addFiles } from './library.js';
import { showLibrary } from './viewer.js';

const sample = paintKnight();
let library: Library = {
  title: 'Sample',
  sheet: sample.sheet,
  pictures: new Map([['sample', sample.canvas]]),
};
/** Drops are read in turn, so that a slow one cannot overwrite a later one. */
let reading = Promise.resolve();

function report(error: unknown): void {
  byId('error').textContent = (error as Error).message;
}

function open(given: FileList | null | undefined): void {
  const files = [...(given ?? [])];
  if (!files.length) return;
  reading = reading
    .then(async () => {
      const next = await addFiles(library, files);
      showLibrary(next, report);
      library = next;
      byId('error').textContent = '';
    })
    .catch(report);
}

const input = byId<HTMLInputElement>('files');
input.onchange = () => {
  open(input.files);
  // Or else choosing a file again, after exporting it anew, would not count as a change.
  input.value = '';
};
for (const type of ['dragover', 'dragleave', 'drop'] as const) {
  addEventListener(type, (event) => {
    event.preventDefault();
    byId('drop').classList.toggle('over', type === 'dragover');
    if (type === 'drop') open(event.dataTransfer?.files);
  });
}
showLibrary(library, report);
