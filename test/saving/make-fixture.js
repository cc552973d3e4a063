// Stores a snapshot of the showcase, with what must follow from it. Run it once for each new
// version of the format: npx tsx test/saving/make-fixture.js
import { existsSync, writeFileSync } from 'node:fs';
import { snapshot } from 'cueframe';
import { follow, showcase } from './showcase.js';

const scene = showcase();
const text = snapshot(scene.stage, scene.targets);
const stem = `fixtures/v${JSON.parse(text).version}`;
const [saveFile, expectedFile] = ['snapshot', 'expected'].map(
  (kind) => new URL(`${stem}.${kind}.json`, import.meta.url),
);

if (existsSync(saveFile) || existsSync(expectedFile)) {
  console.error(`${stem}.*.json exists. It stands for players' saves, so it is never replaced.`);
  process.exit(1);
}
const targets = structuredClone(scene.targets);
writeFileSync(saveFile, `${text}\n`);
writeFileSync(
  expectedFile,
  `${JSON.stringify({ targets, ...follow(scene, [13, 17, 25, 36, 200]) })}\n`,
);
