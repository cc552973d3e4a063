// A user's module, compiled against the installed declarations and then run.
import { Stage, sequence, to, wait } from 'cueframe';

export * as cocos from 'cueframe/cocos';
export * as combat from 'cueframe/combat';
export * as dom from 'cueframe/dom';
export * as inspector from 'cueframe/inspector';
export * as sheets from 'cueframe/sheets';

const stage = new Stage();
const hero = { x: 0 };
stage.play(hero, sequence(wait(0.5), to({ x: 100 }, 0.5, 'quadOut')));
for (let frame = 0; frame < 60; frame++) stage.step();
console.log(`x: ${hero.x}`);

export function misspell(): void {
  // @ts-expect-error The declarations still tie an action to its target's properties.
  stage.play(hero, to({ z: 1 }, 1));
}
