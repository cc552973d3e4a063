// Aseprite writes one strip of frames for each sprite, tag or layer that it exports apart. The
// artist chooses the format of the names, so the strips are found by how the names change.
import type { DraftFrame } from '../../draft.js';
import { cutBefore } from '../../lists.js';
import { type Tag, lengthOf } from './tags.js';

/** Frames in a row whose names differ only in a rising number, or not at all. */
export interface Strip {
  /** The name without its number. */
  stem: string;
  frames: DraftFrame[];
  /** The number in each name, or 0, 1, 2 and so on where the names have none. */
  numbers: number[];
  isNumbered: boolean;
  /** The name has Aseprite's default format, so it starts with the sprite's title. */
  hasTitle: boolean;
}

/** A name, cut around its frame number. `digits` is empty if it has none. */
interface CutName {
  before: string;
  digits: string;
  after: string;
}

/** Longer names are taken to have no structure, which bounds the work on each. */
export const LONGEST_NAME = 256;

const DEFAULT_EXTENSION = /\.ase(prite)?$/;
const DEFAULT_NUMBER = /^(.* )(\d+)(\.ase(?:prite)?)$/s;
const DEFAULT_LAYER_OR_TAG = / \(\D| #\D/;

/** Whether the names have Aseprite's default format: `{title} ({layer}) #{tag} {frame}.aseprite`. */
export function areDefaultNames(frames: readonly DraftFrame[]): boolean {
  const names = frames.map(({ frame }) => frame.name);
  if (!names.every((name) => name.length <= LONGEST_NAME && DEFAULT_EXTENSION.test(name)))
    return false;
  const hasDefaultPart = (name: string): boolean =>
    DEFAULT_NUMBER.test(name) || DEFAULT_LAYER_OR_TAG.test(name);
  return names.some(hasDefaultPart) || !names.some((name) => /\d\.ase/.test(name));
}

export function cutIntoStrips(
  frames: DraftFrame[],
  tags: Tag[],
  hasDefaultNames: boolean,
): Strip[] {
  const names = frames.map(({ frame }) => frame.name);
  const cuts = hasDefaultNames
    ? withTagDigitsReturned(names.map(cutDefaultName), tags)
    : cutAtCounter(names, tags);
  const entries = cuts.map(({ before, digits, after }, index) => ({
    frame: frames[index]!,
    stem: before + after.replace(DEFAULT_EXTENSION, ''),
    number: digits ? Number(digits) : undefined,
  }));
  // "coin1" and "coin2", each with a tag on its first frame, are two sprites.
  const areStills = tags.length === frames.length && tags.every(({ to }) => to === 0);
  const groups = cutBefore(entries, ({ stem, number }, previous) => {
    if (areStills || stem !== previous.stem) return true;
    if (number === undefined || previous.number === undefined) return number !== previous.number;
    return number <= previous.number;
  });
  return groups.map((group) => ({
    stem: group[0]!.stem,
    frames: group.map(({ frame }) => frame),
    numbers: group.map(({ number }, index) => (areStills ? 0 : (number ?? index))),
    isNumbered: !areStills && group[0]!.number !== undefined,
    hasTitle: hasDefaultNames,
  }));
}

export function hasGap({ numbers }: Strip): boolean {
  return numbers.at(-1)! - numbers[0]! >= numbers.length;
}

function uncut(name: string): CutName {
  return { before: name.replace(DEFAULT_EXTENSION, ''), digits: '', after: '' };
}

function cutDefaultName(name: string): CutName {
  const [, before = '', digits, after = ''] = DEFAULT_NUMBER.exec(name) ?? [];
  return digits ? { before, digits, after } : uncut(name);
}

/** The frame number is usually the last in a name. Another is taken if it counts better. */
function cutAtCounter(names: string[], tags: Tag[]): CutName[] {
  let best = { cuts: [] as CutName[], steps: 0, score: -1 };
  for (const which of [-1, 0, -2]) {
    const cuts = withTagDigitsReturned(
      names.map((name) => cutAtNumber(name, which)),
      tags,
    );
    const steps = cuts.filter((_, at) => isStep(cuts, at)).length;
    const score = steps + cuts.filter((_, at) => isStart(cuts, at)).length;
    if (score > best.score && (steps || !best.steps)) best = { cuts, steps, score };
    if (best.score === names.length) break;
  }
  // A name that is repeated as it is has no frame number, whatever digits it holds.
  const isRepeated = (name: string, at: number): boolean =>
    name === names[at - 1] && !/^0+$/.test(cutAtNumber(name, -1).digits);
  return !best.steps && names.some(isRepeated) ? names.map(uncut) : best.cuts;
}

function cutAtNumber(name: string, which: number): CutName {
  const found = name.length <= LONGEST_NAME && [...name.matchAll(/\d+/g)].at(which);
  if (!found || found[0].length > 9) return uncut(name);
  const { 0: digits, index } = found;
  return { before: name.slice(0, index), digits, after: name.slice(index + digits.length) };
}

/** A count starts at 0 or at 1. A plain 1 that nothing follows is likelier part of a name. */
function isStart(cuts: CutName[], index: number): boolean {
  const { digits } = cuts[index]!;
  if (isStep(cuts, index)) return false;
  return digits === '1' ? isStep(cuts, index + 1) : /^0+1?$/.test(digits);
}

/** Whether a name is the one before it, with the next number. */
function isStep(cuts: CutName[], index: number): boolean {
  const [cut, previous] = [cuts[index], cuts[index - 1]];
  if (!cut?.digits || !previous?.digits) return false;
  const isSameStem = cut.before === previous.before && cut.after === previous.after;
  return isSameStem && Number(cut.digits) === Number(previous.digits) + 1;
}

/** With a tag named "attack1", "attack10" is its frame 0, unless it comes after "attack9". */
function withTagDigitsReturned(cuts: CutName[], tags: Tag[]): CutName[] {
  const numbered = tags.filter(({ name }) => name.length <= LONGEST_NAME && /\D\d+$/.test(name));
  if (!numbered.length) return cuts;
  const byName = new Map(numbered.map((tag) => [tag.name, tag]));
  const nameLengths = [...new Set(numbered.map(({ name }) => name.length))];

  const withTagDigits = (cut: CutName, isRepeated: boolean): CutName | undefined => {
    for (let count = cut.digits.length; count > 0; count--) {
      const before = cut.before + cut.digits.slice(0, count);
      const digits = cut.digits.slice(count);
      const ending = nameLengths.find((length) => byName.has(before.slice(-length)));
      // With no number after it, the tag has one frame, or all its frames have one name.
      if (ending && (digits || isRepeated || lengthOf(byName.get(before.slice(-ending))!) === 1)) {
        return { ...cut, before, digits };
      }
    }
    return undefined;
  };
  const names = cuts.map(({ before, digits, after }) => before + digits + after);
  cuts.forEach((cut, index) => {
    const isRepeated = names[index] === names[index - 1] || names[index] === names[index + 1];
    if (!isStep(cuts, index)) cuts[index] = withTagDigits(cut, isRepeated) ?? cut;
  });
  return cuts;
}
