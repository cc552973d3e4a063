// What there is to look at in a library, and which of it stays chosen when the files change.
import type { Library } from './library.js';

export interface Choice {
  /** A `frame` is a loose one, which no clip shows. A `picture` has no sheet. */
  readonly kind: 'clip' | 'frame' | 'picture';
  readonly name: string;
  /** The file that holds its first image, if that is here. */
  readonly file: string | undefined;
  /** The name of its first image. */
  readonly opening: string;
}

export function choicesOf({ sheet, frames, pages, spare }: Library): Choice[] {
  const choice = (kind: Choice['kind'], name: string, opening = name): Choice => {
    const frame = kind === 'picture' ? undefined : frames.get(opening);
    return { kind, name, opening, file: frame && pages[frame.page ?? 0]!.file };
  };
  const loose = new Set(frames.keys());
  const clips = sheet?.clipNames.map((name) => {
    const images = sheet.clip(name).frames;
    for (const image of images) loose.delete(image.name);
    return choice('clip', name, images[0]?.name);
  });
  return [
    ...(clips ?? []),
    ...[...loose].map((name) => choice('frame', name)),
    ...spare.map(({ name }) => choice('picture', name)),
  ];
}

/** Namesakes are told apart by `#2`, which comes and goes with the other files. */
const plainName = ({ name }: Choice): string => name.replace(/#\d+$/, '');

/** The same clip, frame or picture among new choices. */
export function findAgain(chosen: Choice, choices: readonly Choice[]): Choice | undefined {
  const alike = choices.filter(
    (other) => other.kind === chosen.kind && plainName(other) === plainName(chosen),
  );
  const ofItsFile = alike.filter(({ file }) => file === chosen.file);
  const best = ofItsFile.length ? ofItsFile : alike;
  return best.find(({ name }) => name === chosen.name) ?? best[0];
}

/** For one that is gone: what now shows its image, as when animations join their frames. */
export function findNearest(chosen: Choice, choices: readonly Choice[]): Choice {
  return choices.find(({ opening }) => opening === chosen.opening) ?? choices[0]!;
}
