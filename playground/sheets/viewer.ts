import { Stage, drive, flipbook, repeat } from 'cueframe';
import type { SheetClip } from 'cueframe/sheets';
import { byId, counted, make } from '../common/dom.js';
import { drawImage, drawPage } from './draw.js';
import { type Library, pictureOf } from './library.js';
import { MAX_ROWS, tabulate } from './rows.js';

const stage = new Stage();
const player = {};
drive(stage);

/** Fills the page from a library. If its first clip cannot be played, it throws and changes nothing. */
export function showLibrary(library: Library, onError: (error: unknown) => void): void {
  const { sheet, title } = library;
  const clips = new Map(sheet.clipNames.map((name) => [name, () => sheet.clip(name)]));
  if (!clips.size) {
    const frames = sheet.frames.map(({ name }) => ({ name, duration: 0.5, events: [] }));
    clips.set('(no clips: every frame)', () => ({ frames }));
  }
  const choices = [...clips].map(([name, clip]) => {
    const button = make('button', {}, name);
    const choose = (): void => {
      showClip(library, name, clip());
      for (const other of choices) other.button.ariaPressed = String(other.button === button);
    };
    button.onclick = () => {
      try {
        choose();
      } catch (error) {
        onError(error);
      }
    };
    return { button, choose };
  });
  choices[0]!.choose();

  const missing = sheet.pages.flatMap(({ image = 'its image' }, page) =>
    pictureOf(library, page)
      ? []
      : `Add ${image} to see the pictures, and not only their outlines.`,
  );
  byId('warnings').replaceChildren(
    ...[...missing, ...sheet.warnings].map((text) => make('li', {}, text)),
  );
  byId('clips').replaceChildren(...choices.map(({ button }) => button));
  byId('summary').textContent =
    `${title}: ${sheet.format}, ${counted(sheet.frames.length, 'frame')}, ${counted(sheet.clipNames.length, 'clip')}`;
}

function showClip(library: Library, name: string, clip: SheetClip): void {
  const frames = new Map(library.sheet.frames.map((frame) => [frame.name, frame]));
  const { rows, ticks } = tabulate(clip, frames);
  const images = clip.frames.map((image) => frames.get(image.name));
  const box = images.reduce(
    ({ w, h }, frame) => ({
      w: Math.max(w, frame?.sourceW ?? 0),
      h: Math.max(h, frame?.sourceH ?? 0),
    }),
    { w: 0, h: 0 },
  );
  const show = (_: object, image: string): void => {
    const index = Number(image);
    drawImage(byId('preview'), library, images[index], box);
    drawPage(byId('atlas'), library, images[index]);
    document.querySelector('tr.shown')?.classList.remove('shown');
    rows[index]?.classList.add('shown');
  };
  // Numbered, because a clip may show one image twice and the table marks which.
  const numbered = clip.frames.map(({ duration }, index) => ({ name: String(index), duration }));
  const pass = flipbook({ frames: numbered }, { show });

  stage.cancel(player);
  stage.play(player, pass.duration < 1 / stage.fps ? pass : repeat(pass));
  const cut = images.length > MAX_ROWS ? ` (the first ${MAX_ROWS} are listed)` : '';
  byId('clip-title').textContent =
    `${name}: ${counted(images.length, 'image')}, ${counted(ticks, 'tick')}${cut}`;
  byId('images').replaceChildren(...rows);
}
