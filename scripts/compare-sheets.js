// Compares the readers with a folder of sheets and its expected.json, laid out as docs/sheets.md
// describes. Run: npx tsx scripts/compare-sheets.js FOLDER
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { printable } from '../src/printable.js';
import { CueframeError } from '../src/errors.js';
import { readSheet } from '../src/sheets/index.js';

/** Each value that `expected` lists, as [what, actual, wanted]. */
function* comparisons(sheet, expected) {
  yield ['frames', sheet.frames.length, expected.frames];
  for (const [name, fields] of Object.entries(expected.sample ?? {})) {
    const frame = sheet.frame(name);
    for (const [key, wanted] of Object.entries(fields))
      yield [`${name}: ${key}`, frame[key], wanted];
  }
  for (const [name, { frames, ms }] of Object.entries(expected.clips ?? {})) {
    const images = sheet.clip(name).frames;
    yield [`${name}: frames`, images.map((image) => image.name), frames];
    if (!ms) continue;
    const microseconds = (milliseconds) => Math.round(milliseconds * 1000);
    const durations = images.map((image) => microseconds(image.duration * 1000));
    yield [`${name}: microseconds`, durations, ms.map(microseconds)];
  }
}

function compareFile(path, expected) {
  try {
    const all = [...comparisons(readSheet(readFileSync(path)), expected)];
    const problems = all
      .filter(([, actual, wanted]) => !isDeepStrictEqual(actual, wanted))
      .map(
        ([what, actual, wanted]) =>
          `${what} is ${JSON.stringify(actual)}, not ${JSON.stringify(wanted)}`,
      );
    return { compared: all.length, problems };
  } catch (error) {
    if (!(error instanceof CueframeError) && !error.syscall) throw error;
    return { compared: 0, problems: [error.message] };
  }
}

function readExpected(folder) {
  try {
    return JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
  } catch (error) {
    console.error(`Usage: compare-sheets.js FOLDER, which holds expected.json\n${error.message}`);
    process.exit(2);
  }
}

const [folder = '.'] = process.argv.slice(2);
const files = Object.entries(readExpected(folder));
let agreeing = 0;
for (const [file, expected] of files) {
  const { compared, problems } = compareFile(join(folder, file), expected);
  if (!problems.length) agreeing++;
  console.log(printable(problems.length ? `FAIL  ${file}` : `ok    ${file} (${compared} values)`));
  for (const problem of problems) console.log(printable(`      ${problem}`));
}
console.log(`${agreeing} of ${files.length} files agree.`);
process.exitCode = agreeing === files.length ? 0 : 1;
