import { existsSync, writeFileSync } from 'node:fs';

/** Stores a snapshot and what must follow from it, as `fixtures/vN<suffix>.*.json`. */
export function storeFixture(text, expected, suffix = '') {
  const stem = `fixtures/v${JSON.parse(text).version}${suffix}`;
  const [saveFile, expectedFile] = ['snapshot', 'expected'].map(
    (kind) => new URL(`${stem}.${kind}.json`, import.meta.url),
  );
  if (existsSync(saveFile) || existsSync(expectedFile)) {
    console.error(`${stem}.*.json exists. It stands for players' saves, so it is never replaced.`);
    process.exit(1);
  }
  writeFileSync(saveFile, `${text}\n`);
  writeFileSync(expectedFile, `${JSON.stringify(expected)}\n`);
}
