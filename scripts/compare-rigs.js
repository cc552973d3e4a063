// Plays every clip of every .glb and .gltf in a folder, alone and blended with the next, beside
// three's AnimationMixer.
//
//   npm run compare:rigs -- FOLDER
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readRig, rigFromThree } from 'cueframe/rig';
import { Comparison, LIMITS, loadWithThree } from '../test/rig/mixer.js';

const [folder] = process.argv.slice(2);
const names = folder ? readdirSync(folder) : [];
const models = names.filter((name) => /\.gl(b|tf)$/i.test(name));
if (models.length === 0) {
  console.error('Give a folder that has .glb or .gltf files in it.');
  process.exit(2);
}

const read = (name) => readFileSync(join(folder, name));
const buffers = names.filter((name) => name.endsWith('.bin'));
const resources = Object.fromEntries(buffers.map((name) => [name, read(name)]));

console.log(`Limits: ${LIMITS.degrees}°, and ${LIMITS.height} of the model's height.`);
for (const name of models) {
  const load = () => loadWithThree(read(name), resources);
  const { scene, animations } = await load();
  const rigs = {
    readRig: await readRig(read(name), { resources }),
    rigFromThree: rigFromThree(scene, animations),
  };
  for (const [reader, rig] of Object.entries(rigs)) {
    const comparison = await Comparison.of(rig, load);
    const { length } = rig.clipNames;
    for (let clip = 0; clip < length; clip++) {
      comparison.compareClip(clip);
      if (length > 1) comparison.compareBlend(clip, (clip + 1) % length, 0.37);
    }
    const { worst, count, isWithinLimits } = comparison;
    console.log(
      `${isWithinLimits ? 'ok    ' : 'DIFFER'} ${name}, by ${reader}: ${length} clips, ${count} poses; at most ` +
        `${worst.degrees.toPrecision(2)}°, ${worst.height.toPrecision(2)} of the height, ` +
        `${worst.morph.toPrecision(2)} of a morph`,
    );
    if (!isWithinLimits) process.exitCode = 1;
  }
}
