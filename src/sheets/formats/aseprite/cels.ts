// The user data of cels, as events on frames.
import type { DraftFrame } from '../../draft.js';
import { groupBy } from '../../lists.js';
import { listNames } from '../../names.js';
import type { Field } from '../../syntax/field.js';
import type { SheetEvent } from '../../types.js';
import { type Owners, ownersByName } from './owners.js';
import type { Sprite } from './sprites.js';
import { userEvent } from './user-data.js';

export interface Layer {
  name: string;
  /** Those that have an event, in order of position. */
  cels: Cel[];
}

interface Cel {
  position: number;
  field: Field;
  cue: Cue;
}

/** Cels in a row that hold the same event share one cue, which is how they can be merged. */
export interface Cue {
  event: SheetEvent;
}

export interface Cues {
  /** Those of the frame's own layer. */
  ofFrame: Map<DraftFrame, Cue[]>;
  /** Those of every layer, by position. */
  ofSprite: Map<Sprite, Map<number, Cue[]>>;
}

export function readLayer(layer: Field): Layer {
  const name = layer.get('name').optional?.text() ?? 'cel';
  const cels = layer
    .list('cels', (field) => {
      const event = userEvent(field, name);
      return event ? [{ position: field.get('frame').whole(0), field, cue: { event } }] : [];
    })
    .flat()
    .sort((a, b) => a.position - b.position);
  cels.forEach((cel, index) => {
    const previous = cels[index - 1];
    if (previous?.position !== cel.position - 1) return;
    if (JSON.stringify(previous.cue) === JSON.stringify(cel.cue)) cel.cue = previous.cue;
  });
  return { name, cels };
}

/** Linked cels share their user data, and the export does not say which cels are linked. */
export function warnOfHeldEvents(layers: Layer[], warnings: string[]): void {
  const held = layers.flatMap(({ cels }) =>
    cels.filter((cel, at) => cel.cue === cels[at - 1]?.cue),
  );
  const names = held.map(({ cue: { event } }) => (typeof event === 'string' ? event : event.name));
  if (!names.length) return;
  warnings.push(
    `Some events stand on frames in a row, and fire on each: ${listNames([...new Set(names)])}. ` +
      'Linked cels share their user data. Unlink them, or pass mergeHeldEvents: true ' +
      '(--merge-held-events) to fire each once. If this is meant, pass false.',
  );
}

export function placeCues(layers: Layer[], sprites: Sprite[], warnings: string[]): Cues {
  const cues: Cues = { ofFrame: new Map(), ofSprite: new Map(sprites.map((s) => [s, new Map()])) };
  const marked = withoutCopies(layers, sprites);
  if (!marked.some(({ cels }) => cels.length)) return cues;
  const owners = ownersOfLayers(marked, sprites);
  const timelinesOf = sprites.map(({ timelines }) => new Map(timelines.map((t) => [t.layer, t])));
  const lost: Cel[] = [];
  marked.forEach(({ name, cels }, index) => {
    const sprite = sprites[owners[index]!.first]!;
    const own = timelinesOf[owners[index]!.first]!.get(name);
    for (const cel of cels) {
      // A layer that only carries events has no images of its own with Ignore Empty.
      const hasFrame = (timeline = own): boolean => !!timeline?.has(cel.position);
      const timeline = hasFrame() ? own : sprite.timelines.find(hasFrame);
      if (!timeline) lost.push(cel);
      for (const frame of timeline?.framesAt(cel.position) ?? []) add(cues.ofFrame, frame, cel.cue);
      add(cues.ofSprite.get(sprite)!, cel.position, cel.cue);
    }
  });
  if (lost.length) {
    const others = lost.length > 1 ? `, as are those of ${lost.length - 1} more` : '';
    warnings.push(
      `${lost[0]!.field.place} is on a frame that the file lacks, so its event is left out` +
        `${others}. Export all the frames, with Ignore Empty and Split Tags off.`,
    );
  }
  const unsure = marked.filter(
    ({ cels }, at) => cels.length && owners[at]!.first < owners[at]!.last,
  );
  if (unsure.length) {
    warnings.push(
      'The sheet holds several sprites, and does not say which has the layers ' +
        `${listNames(unsure.map(({ name }) => name))}, so their events may be on the wrong one. ` +
        "Export one sprite to a sheet, or start each layer's name with its sprite's.",
    );
  }
  return cues;
}

/** The events of images that are shown in a row, from the cues on each. */
export function eventsOf(cuesByImage: Cue[][], mergeHeld: boolean): (readonly SheetEvent[])[] {
  return cuesByImage.map((cues, index) => {
    const held = new Set(mergeHeld ? cuesByImage[index - 1] : []);
    return Object.freeze(cues.filter((cue) => !held.has(cue)).map(({ event }) => event));
  });
}

function add<Key>(cues: Map<Key, Cue[]>, key: Key, cue: Cue): void {
  if (cues.has(key)) cues.get(key)!.push(cue);
  else cues.set(key, [cue]);
}

/** With Split Tags, old versions list the layers again for each tag. */
function withoutCopies(layers: Layer[], [sprite, another]: Sprite[]): Layer[] {
  if (another || !sprite!.parts.some(({ tag }) => tag)) return layers;
  const contents = ({ name, cels }: Layer): string =>
    JSON.stringify([name, cels.map(({ position, cue }) => [position, cue])]);
  return Array.from(groupBy(layers, contents).values(), ([first]) => first!);
}

function ownersOfLayers(layers: Layer[], sprites: Sprite[]): Owners[] {
  const splitLayers = sprites.map(({ timelines }) => new Set(timelines.map(({ layer }) => layer)));
  const allSplit = new Set(splitLayers.flatMap((names) => [...names]));
  // Each sprite lists at least one layer.
  const spare = layers.length - sprites.length;
  return ownersByName(
    layers.map(({ name }) => name),
    sprites,
    (index, sprite) => {
      const { name, cels } = layers[index]!;
      if (spare >= 0 && (sprite > index || sprite < index - spare)) return false;
      if (allSplit.has(name) && !splitLayers[sprite]!.has(name)) return false;
      return spare === 0 || (cels.at(-1)?.position ?? 0) <= sprites[sprite]!.last;
    },
  );
}
