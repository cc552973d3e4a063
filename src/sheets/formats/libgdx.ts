// libGDX and Spine .atlas files, old and new: lines that name a page or a region, each followed by
// its "key: value" lines.
import { fail } from '../../errors.js';
import { present } from '../draft.js';
import type { Draft, DraftFrame } from '../draft.js';
import { quote } from '../names.js';
import { Field } from '../syntax/field.js';
import { linesOf } from '../syntax/text.js';
import type { SheetFrame, SheetPage } from '../types.js';

const PAGE_KEYS = ['format', 'filter', 'repeat', 'pma', 'scale'];
const REGION_KEYS = ['bounds', 'offsets', 'xy', 'orig', 'offset', 'rotate', 'index'];
const KNOWN_KEYS = new Set([...PAGE_KEYS, ...REGION_KEYS, 'size']);

const TRUNCATED = 'The file may be truncated: export or copy it again.';

interface Block {
  name: string;
  line: number;
  followsBlank: boolean;
  isLast: boolean;
  fields: Map<string, Field>;
}

export function isLibgdx(text: string): boolean {
  return /^[ \t]*(bounds|xy|size)[ \t]*:[ \t]*\d+[ \t]*,/m.test(text);
}

export function readLibgdx(text: string): Draft {
  const pages: SheetPage[] = [];
  const frames: DraftFrame[] = [];
  let previous: Block | undefined;
  for (const block of readBlocks(text)) {
    if (isPage(block, !previous)) {
      if (block.isLast) fail(`${placeOf(block)} is a page with no regions. ${TRUNCATED}`);
      pages.push(readPage(block));
    } else {
      if (!previous)
        fail(`${placeOf(block)} is on no page. Put the image's name on the first line.`);
      frames.push(readRegion(block, pages.length - 1));
      if (block.isLast) checkEnding(block, previous);
    }
    previous = block;
  }
  return { format: 'libgdx', pages, frames };
}

function* readBlocks(text: string): Generator<Block> {
  let block: Block | undefined;
  let followsBlank = false;
  let lineNumber = 0;
  for (const rawLine of linesOf(text)) {
    lineNumber++;
    const line = rawLine.trim();
    const entry = line && splitEntry(line);
    if (entry) addField(block, entry, lineNumber);
    else if (line) {
      if (block) yield block;
      block = { name: line, line: lineNumber, followsBlank, isLast: false, fields: new Map() };
    }
    followsBlank = !line;
  }
  if (block) yield { ...block, isLast: true };
}

/** A colon does not always make an entry: "mod:sword" and "C:\art\hero.png" are names. */
function splitEntry(line: string): [key: string, value: string] | undefined {
  const [, key = '', value = ''] = /^([\w-]+)\s*:(.*)$/.exec(line) ?? [];
  const isEntry = KNOWN_KEYS.has(key) || /^(\s|[-\d\s,.]+$)/.test(value);
  return isEntry ? [key, value.trim()] : undefined;
}

/** Custom entries, and a header above the first page, mean nothing to an animation. */
function addField(block: Block | undefined, [key, value]: [string, string], line: number): void {
  if (!block || !KNOWN_KEYS.has(key)) return;
  if (block.fields.has(key)) {
    fail(`Line ${line}: ${quote(block.name)} has a second ${key}. A region's name may be missing.`);
  }
  block.fields.set(key, new Field(value, `Line ${line}: ${key}`));
}

/** libGDX goes by blank lines alone. The keys are a surer guide once a person has edited the file. */
function isPage({ fields, followsBlank, isLast }: Block, isFirst: boolean): boolean {
  if (REGION_KEYS.some((key) => fields.has(key))) return false;
  return isFirst || PAGE_KEYS.some((key) => fields.has(key)) || (followsBlank && !isLast);
}

function readPage({ name, fields }: Block): SheetPage {
  const [w, h] = numbers(fields.get('size'), 2, 0);
  return {
    image: name,
    ...present({ w: w || undefined, h: h || undefined }),
    scale: fields.get('scale')?.number(0) || 1,
  };
}

function readRegion(block: Block, page: number): DraftFrame {
  const { name, fields } = block;
  const [x, y, w, h] = quad(block, 'bounds', ['xy', 'size'], 0);
  if (x === undefined || y === undefined || w === undefined || h === undefined) {
    fail(`${placeOf(block)} has no bounds, or no xy and size. ${TRUNCATED}`);
  }
  const [left = 0, bottom = 0, originalW, originalH] = quad(block, 'offsets', ['offset', 'orig']);
  const sourceW = Math.abs(originalW || w);
  const sourceH = Math.abs(originalH || h);
  const degrees = readDegrees(fields.get('rotate'));
  const index = fields.get('index')?.whole(-1) ?? -1;
  const frame: SheetFrame = {
    name: index < 0 ? name : `${name}_${index}`,
    x,
    y,
    w,
    h,
    rotated: degrees === 90 || degrees === 270,
    // A half turn is both flips. They mirror the whole image, so the trim is mirrored to match.
    offsetX: degrees === 180 ? sourceW - w - left : left,
    offsetY: degrees === 180 ? bottom : sourceH - h - bottom,
    sourceW,
    sourceH,
    ...(page > 0 && { page }),
    ...(degrees === 90 && { counterclockwise: true }),
    ...(degrees === 180 && { flipX: true, flipY: true }),
  };
  return {
    frame,
    numbering: index < 0 ? undefined : { stem: `${name}_`, number: index, clip: name },
  };
}

/** Four numbers, which the new format gives under one key and the old under two. */
function quad(
  { fields }: Block,
  key: string,
  oldKeys: [string, string],
  least?: number,
): (number | undefined)[] {
  if (fields.has(key)) return numbers(fields.get(key), 4, least);
  return oldKeys.flatMap((oldKey) => numbers(fields.get(oldKey), 2, least));
}

function numbers(field: Field | undefined, count: number, least?: number): (number | undefined)[] {
  return field?.tuple(count).map((part) => part.number(least)) ?? Array.from({ length: count });
}

/** Counter-clockwise. */
function readDegrees(rotate: Field | undefined): number {
  if (!rotate) return 0;
  if (/^(0|90|180|270)$/.test(rotate.text())) return rotate.number();
  if (!/^(true|false)$/i.test(rotate.text())) rotate.reject('true, false, 0, 90, 180 or 270');
  return rotate.flag() ? 90 : 0;
}

/** The format has no end mark, but the old one writes every key for every region. */
function checkEnding(last: Block, previous: Block): void {
  const oldKeys = ['xy', 'orig', 'offset', 'index'];
  if (!last.fields.has('xy') || !oldKeys.every((key) => previous.fields.has(key))) return;
  const lost = oldKeys.find((key) => !last.fields.has(key));
  if (lost) fail(`${placeOf(last)} has no ${lost}. ${TRUNCATED}`);
}

function placeOf({ name, line }: Block): string {
  return `Line ${line}: ${quote(name)}`;
}
