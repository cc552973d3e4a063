// Slices, and the anchors that their pivots give.
import { anchorAt, present } from '../../draft.js';
import type { DraftFrame, DraftSlice } from '../../draft.js';
import { countLeading } from '../../lists.js';
import { listNames } from '../../names.js';
import { sliceOn } from '../../slices.js';
import type { Field } from '../../syntax/field.js';
import { readPoint, readRect } from '../json-frames.js';
import { ownersByName } from './owners.js';
import type { Sprite } from './sprites.js';
import { userProperties } from './user-data.js';

type UnplacedSlice = Omit<DraftSlice, 'sprites'>;

export function readSlice(slice: Field): UnplacedSlice {
  const data = slice.get('data').optional?.text();
  const properties = userProperties(slice);
  const keys = slice.list('keys', (key) => {
    const bounds = readRect(key.get('bounds'));
    const pivot = key.get('pivot').optional && readPoint(key.get('pivot'));
    const center = key.get('center').optional && readRect(key.get('center'));
    const shown = { ...bounds, ...present({ pivot, center, data, properties }) };
    return { position: key.get('frame').whole(0), slice: bounds.w && bounds.h ? shown : undefined };
  });
  return { name: slice.get('name').text(), keys: keys.sort((a, b) => a.position - b.position) };
}

/** A slice whose sprite is not certain is on each that it may belong to, so its own does have it. */
export function placeSlices(
  slices: UnplacedSlice[],
  sprites: Sprite[],
  warnings: string[],
): DraftSlice[] {
  const lastShown = slices.map(({ keys }) => keys.findLast(({ slice }) => slice)?.position ?? 0);
  const owners = ownersByName(
    slices.map(({ name }) => name),
    sprites,
    (index, sprite) => lastShown[index]! <= sprites[sprite]!.last,
  );
  const placed = slices.map((slice, index) => ({ ...slice, sprites: owners[index]! }));
  const unsure = placed.filter(({ sprites }) => sprites.first < sprites.last);
  if (unsure.length) {
    warnings.push(
      'The sheet holds several sprites, and does not say which has the slices ' +
        `${listNames(unsure.map(({ name }) => name))}, so more than one was given them. ` +
        "Export one sprite to a sheet, or start each slice's name with its sprite's.",
    );
  }
  return placed;
}

/** Aseprite has pivots only on slices. If just one slice of a sprite has them, they are its own. */
export function addAnchors(slices: DraftSlice[], frames: DraftFrame[]): void {
  const pivoted = slices.filter(({ keys }) => keys.some(({ slice }) => slice?.pivot));
  for (const source of frames) {
    const { frame, sprite = 0 } = source;
    const start = countLeading(pivoted, ({ sprites }) => sprites.last < sprite);
    const end = countLeading(pivoted, ({ sprites }) => sprites.first <= sprite);
    const slice = end - start === 1 ? sliceOn(pivoted[start]!, source) : undefined;
    if (!slice?.pivot) continue;
    const anchor = anchorAt(slice.x + slice.pivot.x, slice.y + slice.pivot.y, frame);
    source.frame = { ...frame, ...present({ anchor }) };
  }
}
