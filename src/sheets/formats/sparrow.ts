// Sparrow and Starling XML, which Adobe Animate also exports. It has no clips and no timing.
import { anchorAt, present } from '../draft.js';
import type { Draft, DraftFrame } from '../draft.js';
import { quote } from '../names.js';
import { animateNumberingOf } from '../numbering.js';
import type { Field } from '../syntax/field.js';
import type { XmlElement } from '../syntax/xml-library.js';
import { attributesOf, childElements } from '../syntax/xml.js';
import type { SheetFrame, SheetPage } from '../types.js';

interface SubTexture extends DraftFrame {
  /** In pixels of the untrimmed image. */
  pivot: [x: number, y: number] | undefined;
}

export function readSparrow(atlas: XmlElement): Draft {
  const frames = childElements(atlas)
    .filter((element) => element.name === 'SubTexture')
    .map(readSubTexture);
  addAnchors(frames);
  return { format: 'sparrow', pages: [readPage(attributesOf(atlas, 'TextureAtlas'))], frames };
}

function readSubTexture(element: XmlElement, index: number): SubTexture {
  const name = attributesOf(element, `SubTexture number ${index + 1}`)
    .get('name')
    .text();
  const record = attributesOf(element, `SubTexture ${quote(name)}`);
  const [x, y] = ['pivotX', 'pivotY'].map((key) => record.get(key).optional?.number());
  return {
    frame: readFrame(name, record),
    numbering: animateNumberingOf(name),
    pivot: (x ?? y) === undefined ? undefined : [x ?? 0, y ?? 0],
  };
}

function readFrame(name: string, record: Field): SheetFrame {
  const optional = (key: string, least?: number): number =>
    record.get(key).optional?.number(least) ?? 0;
  const rotated = record.get('rotated').flag();
  // Alone among the formats, this one gives the size as it lies on the sheet.
  const w = record.get(rotated ? 'height' : 'width').number(0);
  const h = record.get(rotated ? 'width' : 'height').number(0);
  return {
    name,
    x: record.get('x').number(0),
    y: record.get('y').number(0),
    w,
    h,
    rotated,
    offsetX: -optional('frameX') || 0,
    offsetY: -optional('frameY') || 0,
    sourceW: optional('frameWidth', 0) || w,
    sourceH: optional('frameHeight', 0) || h,
    ...present({
      flipX: record.get('flipX').flag() || undefined,
      flipY: record.get('flipY').flag() || undefined,
    }),
  };
}

/** Animate writes a pivot on a symbol's first frame only, and means it for those that follow. */
function addAnchors(frames: SubTexture[]): void {
  const latest = new Map<string, SubTexture['pivot']>();
  const numberOf = ({ numbering }: SubTexture): number => numbering?.number ?? 0;
  for (const source of [...frames].sort((a, b) => numberOf(a) - numberOf(b))) {
    const { frame, numbering } = source;
    const pivot = source.pivot ?? (numbering && latest.get(numbering.stem));
    if (!pivot) continue;
    if (numbering) latest.set(numbering.stem, pivot);
    source.frame = { ...frame, ...present({ anchor: anchorAt(...pivot, frame) }) };
  }
}

function readPage(atlas: Field): SheetPage {
  const [w, h, scale] = ['width', 'height', 'scale'].map((key) =>
    atlas.get(key).optional?.number(0),
  );
  return {
    ...present({ image: atlas.get('imagePath').optional?.text(), w, h }),
    scale: scale || 1,
  };
}
