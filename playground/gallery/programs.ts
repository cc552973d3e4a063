// Turns the demos into programs to paste. The text comes from the source of the function that a
// card runs, so the two cannot differ.
//
// A demo has a comment of the form `title: about`, takes a stage, and ends by returning what to
// draw. Its body has no type annotations, so that it can be pasted as JavaScript too.
import type { Stage } from 'cueframe';
import type { Gem } from './gem.js';

export type Demo = (stage: Stage) => readonly Gem[];

export interface Program {
  /** The name of its function. */
  readonly name: string;
  readonly title: string;
  readonly about: string;
  readonly code: string;
}

/** A program prints its gems after this long, and a card's first picture is of that moment. */
export const OPENING_SECONDS = 0.5;

/** As many as a phone shows. */
const COLUMNS = 46;

const IMPORTS = /^import {([^}]*)} from 'cueframe';/m;
const DEMO =
  /^\/\*\* (.+?): (.+) \*\/\nexport function (\w+)\([^)]*\) {\n([^]*?)\n {2}return \[?(.+?)\]?;\n}/gm;

export function programsIn(module: string): Program[] {
  const source = module.replaceAll('\r\n', '\n');
  const imported = IMPORTS.exec(source)![1]!.match(/\w+/g)!;
  return [...source.matchAll(DEMO)].map(
    ([, title = '', about = '', name = '', body = '', gems]) => {
      const called = imported.filter((word) => new RegExp(`(?<![.\\w])${word}\\(`).test(body));
      const lines = [
        importOf(['Stage', ...called]),
        '',
        'const stage = new Stage();',
        body.replace(/^ {2}/gm, ''),
        '',
        "// A game passes each frame's seconds here.",
        `stage.advance(${OPENING_SECONDS});`,
        `console.log(${gems});`,
      ];
      return { name, title, about, code: lines.join('\n') };
    },
  );
}

function importOf(names: readonly string[]): string {
  const oneLine = `import { ${names.join(', ')} } from 'cueframe';`;
  if (oneLine.length <= COLUMNS) return oneLine;
  const rows = `${names.join(', ')},`.match(new RegExp(`\\w.{0,${COLUMNS - 4}},`, 'g'))!;
  return `import {\n  ${rows.join('\n  ')}\n} from 'cueframe';`;
}
