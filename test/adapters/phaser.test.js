import { Stage } from 'cueframe';
import { attach } from 'cueframe/phaser';
import { test } from 'vitest';
import { expectRefusal } from '../support.js';

// Phaser itself needs a DOM: the rest is in test/browser.
test('the adapter loads without Phaser, and refuses what is no scene', () => {
  for (const scene of [undefined, 'arena', {}]) {
    expectRefusal(() => attach(new Stage(), scene), 'must be a Game, or a Scene that has started');
  }
});
