// Reads the manual's pages: their code blocks, links and anchors.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';

const FENCE = /^( *)```(.*)\n([^]*?)^\1```/gm;
const GENERATED = resolve('docs/api') + sep;

export const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

export const pages = ['.', 'docs']
  .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
  .filter((path) => path.endsWith('.md'));

/** A page's fenced blocks. `kind` is what follows the opening fence. */
export function blocksOf(text) {
  return [...text.matchAll(FENCE)].map(({ 0: whole, 2: kind, 3: code, index }) => ({
    kind: kind.trim(),
    code,
    line: text.slice(0, index).split('\n').length,
    after: text.slice(index + whole.length),
  }));
}

/**
 * A page's TypeScript samples. A block fenced as `ts continued` is joined to the sample before it,
 * and a `text` block straight after a sample is its `output`.
 */
export function samplesOf(page, text = read(page)) {
  const samples = [];
  for (const { kind, code, line, after } of blocksOf(text)) {
    if (kind === 'ts continued') {
      samples.at(-1).code += `\n${code}`;
    } else if (/^(ts|typescript)\b/.test(kind)) {
      const output = /^\s*```text\n([^]*?)\n```/.exec(after)?.[1];
      samples.push({ place: `${page}:${line}`, kind, code, output });
    }
  }
  return samples;
}

const proseOf = (page) => read(page).replace(FENCE, '');

export function linksOf(page) {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, '');
  return [...prose.matchAll(/(?:\]\(|^\[.+\]: |\b(?:src|href)=")([^\s)"]+)/gm)]
    .map(([, link]) => link)
    .filter((link) => !/^[a-z]+:/.test(link));
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

export function resolves(link, page) {
  const [path, anchor] = link.split('#').map(decodeURIComponent);
  const file = path ? resolve(dirname(page), path) : page;
  if ((file + sep).startsWith(GENERATED)) return true;
  return existsSync(file) && (!anchor || !file.endsWith('.md') || anchorsOf(file).includes(anchor));
}
