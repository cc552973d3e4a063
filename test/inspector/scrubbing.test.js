import { checksum } from 'cueframe';
import { record } from 'cueframe/inspector';
import { expect, test } from 'vitest';
import { isSameData } from '../../src/inspector/rewinding/same-data.js';
import { Tape } from '../../src/inspector/rewinding/tape.js';
import { Transport } from '../../src/inspector/rewinding/transport.js';
import { WaitingScene } from '../saving/waiting-scene.js';
import { seeds } from '../depth.js';

test.each(seeds({ quick: 2, long: 150 }))(
  'looking back at scene %i is never taken for an act',
  (seed) => {
    const scene = new WaitingScene(seed, { closures: true });
    const { stage } = scene;
    const trace = record(stage);
    const rewind = { save: () => scene.saveObjects(), load: (saved) => scene.loadObjects(saved) };
    const transport = new Transport(stage, trace, new Tape(stage, rewind, 600));
    for (let frame = 0; frame < 20; frame++) scene.tick();
    const [text, newest] = [String(trace), checksum(stage)];

    transport.seek(0);
    for (let frame = 1; frame <= 20; frame++) {
      // As the loop of a paused game does.
      stage.advance(1 / 60);
      transport.step();
      expect([stage.frame, trace.journal.lastFrame]).toEqual([frame, 20]);
    }
    expect([String(trace), checksum(stage)]).toEqual([text, newest]);
  },
);

function ring(value) {
  const link = { value };
  return Object.assign(link, { next: link });
}

test.each([
  ['a nested field', (value) => ({ list: [{ value }], restore: () => {}, unset: NaN })],
  ['a key', (value) => ({ [value]: true })],
  ['a length', (value) => new Array(value).fill(0)],
  ['a map', (value) => new Map([['key', { value }]])],
  ['a typed array', (value) => Float32Array.of(value)],
  ['a buffer', (value) => Uint8Array.of(value).buffer],
  ['a ring', ring],
])("a game's saves differ only if their data does, as in %s", (_, save) => {
  expect([isSameData(save(1), save(1)), isSameData(save(1), save(2))]).toEqual([true, false]);
});
