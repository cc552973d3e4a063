// Tells from the names of frames whether an export has Split Layers, and which layer each strip is.
import { cutBefore } from '../../lists.js';
import type { Evidence } from './evidence.js';
import { mentionFinder, rarestOfEach, without, wordsOf } from './mentions.js';
import type { Strip } from './strips.js';
import { sizeOf } from './sprites.js';
import { type Tag, breaksOrder } from './tags.js';

/** A strip, and what is left of its name once its number and its tag are taken out. */
export interface Unread {
  strip: Strip;
  rest: string;
  tagName?: string | undefined;
}

export interface Naming {
  /** For each strip. */
  names: { title: string; layer: string | undefined }[];
  /** The layers are told only by their likeness, so they may be sprites. */
  isGuess: boolean;
}

export function nameLayers(unread: Unread[], file: Evidence): Naming {
  // `meta.layers` is only there if the artist asked for it.
  const { tags, layerNames: listed, hasDefaultNames } = file;
  const inBrackets = bracketedLayers(unread);
  const known = new Set(listed);
  if (inBrackets?.every(({ layer }) => known.has(layer!))) return sure(inBrackets);

  const named = listed.length ? listedLayers(unread, listed) : inBrackets;
  const startsAgain = (tag: Tag, previous: Tag): boolean =>
    breaksOrder(tag, previous) || (tag.from === previous.from && tag.to === previous.to);
  const fewestSprites = cutBefore(tags, startsAgain).length;
  if (named) {
    const titles = cutBefore(named, (name, previous) => name.title !== previous.title);
    const repeatsLayer = new Set(named.map(({ layer }) => layer)).size < named.length;
    if (fewestSprites <= titles.length || repeatsLayer) return sure(named);
  }
  if (!listed.length && !hasDefaultNames && fewestSprites === 1 && areAlike(unread)) {
    const names = unread.map(({ rest }) => ({ title: '', layer: trimmed(rest) }));
    return { names, isGuess: true };
  }
  return sure(unread.map(({ rest }) => ({ title: wordsOf(rest), layer: undefined })));
}

function sure(names: Naming['names']): Naming {
  return { names, isGuess: false };
}

/** Aseprite's own names put the layer in brackets: "hero (sword) 0". */
function bracketedLayers(unread: Unread[]): Naming['names'] | undefined {
  const names = unread.map(({ rest }) => {
    const [open, close] = [rest.lastIndexOf(' ('), rest.lastIndexOf(')')];
    if (open < 0 || close < open) return undefined;
    const title = wordsOf(rest.slice(0, open) + rest.slice(close));
    return { title, layer: rest.slice(open + 2, close) };
  });
  return names.every((name) => name !== undefined) ? names : undefined;
}

function listedLayers(unread: Unread[], listed: string[]): Naming['names'] | undefined {
  const find = mentionFinder(listed, (name) => name);
  const mentions = rarestOfEach(unread.map(({ rest }) => find(rest)));
  if (!mentions.every((mention) => mention !== undefined)) return undefined;
  return mentions.map((mention, index) => ({
    title: wordsOf(without(unread[index]!.rest, mention)),
    layer: mention.items[0],
  }));
}

/** The layers of a sprite have its size, and the same frames with the same durations. */
function areAlike(unread: Unread[]): boolean {
  const timings = new Map<string, string>();
  for (const { strip, rest, tagName } of unread) {
    const timing = `${tagName} ${sizeOf({ strip })} ${strip.numbers} ${strip.frames.map(({ seconds }) => seconds)};`;
    timings.set(trimmed(rest), (timings.get(trimmed(rest)) ?? '') + timing);
  }
  return timings.size > 1 && !timings.has('') && new Set(timings.values()).size === 1;
}

function trimmed(text: string): string {
  return /[\p{L}\p{N}](.*[\p{L}\p{M}\p{N}])?/su.exec(text)?.[0] ?? '';
}
