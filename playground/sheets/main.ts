import { paintKnight } from '../art/knight.js';
import { byId } from '../common/dom.js';
import { Bench, showErrors } from './bench.js';
import { readFile } from './files.js';
import { libraryOf } from './library.js';

/** What `readSheet` assumes. */
const DEFAULT_FPS = 12;

const { sheet, canvas } = paintKnight();
const sample = libraryOf(sheet, { kind: 'picture', name: 'a sample', picture: canvas });
const bench = new Bench(sample, DEFAULT_FPS);
/** Drops are read in turn, so that a slow one cannot overwrite a later one. */
let reading = Promise.resolve();

function open(given: FileList | null | undefined): void {
  const files = [...(given ?? [])];
  if (!files.length) return;
  reading = reading
    .then(async () => bench.add(await Promise.all(files.map(readFile))))
    .catch((error: Error) => showErrors([`These files were not added. ${error.message}`]));
}

const input = byId<HTMLInputElement>('files');
input.onchange = () => {
  open(input.files);
  // Or else choosing a file again, after exporting it anew, would not count as a change.
  input.value = '';
  // Or else Space would open the file dialog again, and not play.
  input.blur();
};
for (const type of ['dragover', 'dragleave', 'drop'] as const) {
  addEventListener(type, (event) => {
    event.preventDefault();
    byId('drop').classList.toggle('over', type === 'dragover');
    if (type === 'drop') open(event.dataTransfer?.files);
  });
}

const fps = byId<HTMLInputElement>('fps');
function explainFps(): void {
  byId('fps-hint').textContent = fps.validity.valid
    ? `For the same in a game: readSheet(file, { fps: ${fps.valueAsNumber} })`
    : `Type a number from ${fps.min} to ${fps.max}. Until then the last one holds.`;
}
fps.valueAsNumber = DEFAULT_FPS;
explainFps();
fps.oninput = () => {
  explainFps();
  if (fps.validity.valid) bench.setFps(fps.valueAsNumber);
};
byId('tick-rate').onchange = () => bench.refresh();
byId('clear').onclick = () => bench.clear();
