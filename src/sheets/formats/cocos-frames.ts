// Cocos2d's sprite-frame plists, formats 0 to 3.
import { present } from '../draft.js';
import type { Draft } from '../draft.js';
import type { Field } from '../syntax/field.js';
import type { SheetFrame, SheetPage } from '../types.js';

type Pair = [number, number];

interface Geometry {
  position: Pair;
  /** Unrotated. */
  size: Pair;
  /** From the centre of the untrimmed image to that of the trimmed one, with y up. */
  shift: Pair | undefined;
  source: Pair | undefined;
  rotated: boolean;
}

export function readCocosFrames(root: Field): Draft {
  const format = root.get('metadata').get('format');
  if ((format.optional?.whole(0) ?? 0) > 3) format.reject('0, 1, 2 or 3');
  const frames = Array.from(root.get('frames').entries(), ([name, record]) => ({
    frame: readFrame(name, record),
  }));
  return { format: 'cocos', pages: [readPage(root)], frames };
}

function readFrame(name: string, record: Field): SheetFrame {
  const { position, size, shift = [0, 0], source, rotated } = readGeometry(record);
  const [w, h] = size;
  // Old exporters write the source size as negative, or as zero when nothing was trimmed.
  const sourceW = Math.abs(source?.[0] || w);
  const sourceH = Math.abs(source?.[1] || h);
  const aliases = record.get('aliases').texts();
  const anchor = optionalPair(record.get('anchor'));
  return {
    name,
    x: position[0],
    y: position[1],
    w,
    h,
    rotated,
    offsetX: (sourceW - w) / 2 + shift[0],
    offsetY: (sourceH - h) / 2 - shift[1],
    sourceW,
    sourceH,
    ...present({
      anchor: anchor && { x: anchor[0], y: 1 - anchor[1] },
      aliases: aliases.length ? aliases : undefined,
    }),
  };
}

/** Each format has its own keys, so a frame is understood even where `metadata` is missing. */
function readGeometry(record: Field): Geometry {
  if (record.get('textureRect').optional) {
    return {
      // Exporters disagree on whether the size in textureRect is rotated.
      position: rect(record.get('textureRect')).position,
      size: pair(record.get('spriteSize'), 0),
      shift: optionalPair(record.get('spriteOffset')),
      source: optionalPair(record.get('spriteSourceSize')),
      rotated: record.get('textureRotated').flag(),
    };
  }
  if (record.get('x').optional) {
    const required = (key: string): number => record.get(key).number(0);
    const optional = (key: string): number => record.get(key).optional?.number() ?? 0;
    return {
      position: [required('x'), required('y')],
      size: [required('width'), required('height')],
      shift: [optional('offsetX'), optional('offsetY')],
      source: [optional('originalWidth'), optional('originalHeight')],
      rotated: false,
    };
  }
  return {
    ...rect(record.get('frame')),
    shift: optionalPair(record.get('offset')),
    source: optionalPair(record.get('sourceSize')),
    rotated: record.get('rotated').flag(),
  };
}

function readPage(root: Field): SheetPage {
  const metadata = root.get('metadata');
  const oldSize = root.get('texture').isDictionary ? root.get('texture') : undefined;
  const size = optionalPair(metadata.get('size'));
  const image = metadata.get('textureFileName').optional?.text() || undefined;
  const w = size?.[0] ?? oldSize?.get('width').optional?.number(0);
  const h = size?.[1] ?? oldSize?.get('height').optional?.number(0);
  return { ...present({ image, w, h }), scale: 1 };
}

function pair(field: Field, least?: number): Pair {
  return field.tuple(2).map((part) => part.number(least)) as Pair;
}

function optionalPair(field: Field): Pair | undefined {
  return field.value ? pair(field) : undefined;
}

function rect(field: Field): { position: Pair; size: Pair } {
  const [x, y, w, h] = field.tuple(4).map((part) => part.number(0)) as [...Pair, ...Pair];
  return { position: [x, y], size: [w, h] };
}
