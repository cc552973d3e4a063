// The page's lists: of choices, of a reel's images, and of files.
import type { SheetFrame, SheetRect } from 'cueframe/sheets';
import { byId, make } from '../common/dom.js';
import type { Choice } from './choices.js';
import type { BenchFile } from './files.js';
import type { Library } from './library.js';
import { describe } from './notices.js';
import { type NamedSlice, type ReelImage, eventText } from './reel.js';

/** A list of a million would hang the page. */
const MOST_LISTED = 2000;

const HEADINGS = { clip: 'Clips', frame: 'Loose frames', picture: 'Images with no sheet' };

const rest = ({ length }: readonly unknown[]): string[] =>
  length > MOST_LISTED ? [`and ${length - MOST_LISTED} more`] : [];

/** Lists the choices by kind and by file, and gives the button of each. */
export function listChoices(
  choices: readonly Choice[],
  onChoose: (choice: Choice) => void,
): Map<Choice, HTMLElement> {
  const groups = new Map<string, Choice[]>();
  for (const choice of choices) {
    const { kind, file } = choice;
    const source = file ?? (kind === 'clip' ? 'frames missing' : undefined);
    const heading = source ? `${HEADINGS[kind]}: ${source}` : HEADINGS[kind];
    if (!groups.has(heading)) groups.set(heading, []);
    groups.get(heading)!.push(choice);
  }
  const buttons = new Map<Choice, HTMLElement>();
  for (const id of ['clips', 'stills']) byId(id).replaceChildren();
  for (const [heading, group] of groups) {
    const list = byId(group[0]!.kind === 'clip' ? 'clips' : 'stills');
    list.append(make('h2', {}, heading));
    for (const choice of group.slice(0, MOST_LISTED)) {
      const button = make('button', { onclick: () => onChoose(choice) }, choice.name);
      buttons.set(choice, list.appendChild(button));
    }
    list.append(...rest(group));
  }
  return buttons;
}

/** Fills the table, and gives the row of each image that it lists. */
export function listImages(
  images: readonly ReelImage[],
  onChoose: (index: number) => void,
): HTMLElement[] {
  const rows = images.slice(0, MOST_LISTED).map((image, index) => {
    const cells = [
      // A click on it reaches the row. It is a button for the keyboard's sake.
      [make('button', { ariaLabel: `Show image ${index}` }, String(index))],
      ...timingOf(image).map((text) => [text]),
      [
        make('div', {}, image.name),
        ...image.events.map((event) => make('div', { className: 'event' }, eventText(event))),
        ...image.slices.map(sliceLine),
        make('div', { className: 'place' }, placeText(image.frame)),
      ],
    ];
    const onclick = (): void => onChoose(index);
    return make('tr', { onclick }, ...cells.map((content) => make('td', {}, ...content)));
  });
  const cut = rest(images).map((text) => make('tr', {}, make('td', { colSpan: 4 }, text)));
  byId('images').replaceChildren(...rows, ...cut);
  return rows;
}

function timingOf({ seconds, isAssumed, firstTick, lastTick }: ReelImage): string[] {
  if (seconds === undefined) return ['', ''];
  const span = lastTick > firstTick ? `${firstTick}–${lastTick}` : String(firstTick);
  return [
    lastTick < firstTick ? `${firstTick}, never drawn` : span,
    `${Math.round(seconds * 10_000) / 10}${isAssumed ? ' assumed' : ''}`,
  ];
}

const rectText = ({ x, y, w, h }: SheetRect): string => `${w}×${h} at ${x}, ${y}`;

const placeText = (frame: SheetFrame | undefined): string =>
  frame ? `${rectText(frame)}${frame.rotated ? ', rotated' : ''}` : 'missing';

function sliceLine(slice: NamedSlice): HTMLElement {
  const { name, pivot, center, data, properties } = slice;
  const facts = [
    `${name}: ${rectText(slice)}`,
    pivot && `pivot ${pivot.x}, ${pivot.y}`,
    center && `centre ${rectText(center)}`,
    data,
    properties && JSON.stringify(properties),
  ];
  const line = make('div', { className: 'slice' }, facts.filter(Boolean).join('; '));
  line.style.color = slice.color;
  return line;
}

export function listFiles(
  files: readonly BenchFile[],
  library: Library,
  onRemove: (file: BenchFile) => void,
): void {
  const items = files.map((file) => {
    const about = make('span', { className: 'hint' }, describe(file, library));
    const remove = { ariaLabel: `Remove ${file.name}`, onclick: () => onRemove(file) };
    return make('li', {}, make('div', {}, file.name, about), make('button', remove, 'Remove'));
  });
  byId('file-list').replaceChildren(...items);
  byId('clear').hidden = !files.length;
}
