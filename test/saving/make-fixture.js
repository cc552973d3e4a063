// Stores a snapshot of the showcase, with what must follow from it. Run it once for each new
// version of the format: npx tsx test/saving/make-fixture.js
import { snapshot } from 'cueframe';
import { follow, showcase } from './showcase.js';
import { storeFixture } from './store-fixture.js';

const scene = showcase();
const text = snapshot(scene.stage, scene.targets);
const targets = structuredClone(scene.targets);
storeFixture(text, { targets, ...follow(scene, [13, 17, 25, 36, 200]) });
