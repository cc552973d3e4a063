import { readSheet } from 'cueframe/sheets';
import { expect, test } from 'vitest';
import { CueframeError } from '../../src/errors.js';
import { runs } from '../depth.js';
import { SAMPLES, seeded } from './files.js';

const RUNS = runs({ quick: 300, long: 3000 });
const TOKEN = /"[^"\n]*"|<\w+>[^<]*<\/\w+>|<\w+\/>|-?[\d.]+|\w+/g;
const ODD_VALUES = [
  ...[
    '-1',
    '0',
    '-0',
    '0.5',
    '1e-320',
    '1e999',
    '99999999999',
    'NaN',
    'null',
    'true',
    '[]',
    '{}',
    '[[]]',
  ],
  ...[
    '',
    '""',
    '"-1"',
    '"__proto__"',
    'constructor',
    '<dict/>',
    '<array/>',
    '<true/>',
    '<real>x</real>',
  ],
];

/** Changes to tokens and lines usually keep the syntax, so they reach the reader behind it. */
function mutate(text, below) {
  const pick = (items) => items[below(items.length)];
  const tokens = [...text.matchAll(TOKEN)];
  const lines = text.split('\n');
  const kind = below(tokens.length ? 8 : 4);
  if (kind === 0) return text.slice(0, below(text.length)) + text.slice(below(text.length));
  if (kind === 1) return lines.toSpliced(below(lines.length), 1).join('\n');
  if (kind === 2) return lines.toSpliced(below(lines.length), 0, pick(lines)).join('\n');
  if (kind === 3) {
    const bytes = Buffer.from(text);
    bytes[below(bytes.length)] = below(256);
    return bytes;
  }
  const { 0: token, index } = pick(tokens);
  const replacement = kind === 4 ? pick(tokens)[0] : pick(ODD_VALUES);
  return text.slice(0, index) + replacement + text.slice(index + token.length);
}

function isValid(sheet) {
  const isSize = (value) => Number.isFinite(value) && value >= 0;
  const isFrame = (frame) =>
    sheet.frame(frame.name) === frame &&
    typeof frame.rotated === 'boolean' &&
    [frame.x, frame.y, frame.w, frame.h, frame.sourceW, frame.sourceH].every(isSize) &&
    [frame.offsetX, frame.offsetY, ...Object.values(frame.anchor ?? {})].every(Number.isFinite) &&
    sheet.pages[frame.page ?? 0].scale > 0;
  const isImage = ({ name, duration, events }) =>
    (sheet.frames.length ? sheet.frame(name).name === name : typeof name === 'string') &&
    isSize(duration) &&
    events.every((event) => typeof (event.name ?? event) === 'string');
  const isClip = ({ frames }) => frames.length > 0 && frames.every(isImage);
  return sheet.frames.every(isFrame) && sheet.clipNames.every((name) => isClip(sheet.clip(name)));
}

function outcomeOf(file) {
  let sheet;
  try {
    sheet = readSheet(file);
  } catch (error) {
    return error instanceof CueframeError ? 'refused' : error.stack;
  }
  return isValid(sheet) ? 'read' : 'an invalid sheet';
}

test.each(Object.entries(SAMPLES))(
  'damaged %s gives a valid sheet or a CueframeError',
  (_, text) => {
    const below = seeded(text.length);
    const counts = { read: 0, refused: 0 };
    for (let run = 0; run < RUNS; run++) {
      let file = text;
      for (let left = 1 + below(3); left > 0; left--) file = mutate(String(file), below);
      const outcome = outcomeOf(file);
      expect(outcome, String(file)).toMatch(/^(read|refused)$/);
      counts[outcome]++;
    }
    // Both ways out must be well trodden, or the mutations prove little.
    expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(RUNS / 50);
  },
);
