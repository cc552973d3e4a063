import { Stage, flipbook } from 'cueframe';
import { readSheet } from 'cueframe/sheets';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reportOn } from '../../src/cli/report.js';
import { runs } from '../depth.js';
import { aseprite } from '../sheets/files.js';

/** The image after each tick, and each event with its tick. */
function play(clip, fps) {
  const stage = new Stage({ fps });
  const target = { image: '' };
  const seen = { images: [], events: [] };
  stage.on('cue', ({ data, frame }) => seen.events.push([data.index, frame]));
  stage.play(target, flipbook(clip));
  while (stage.size) {
    stage.step();
    seen.images.push(target.image);
  }
  return seen;
}

test('the frame data that the command prints is what a flipbook does on a stage', () => {
  const milliseconds = fc.oneof(fc.constantFrom(0, 50, 100), fc.nat(200));
  const durations = fc.array(milliseconds, { minLength: 1, maxLength: 8 });
  const property = fc.property(durations, fc.constantFrom(30, 60, 144), (times, fps) => {
    const cels = times.map((_, index) => ({ frame: index, data: 'cue', properties: { index } }));
    const sheet = readSheet(
      aseprite(
        times.map((_, index) => `a${index}`),
        { layers: [{ cels }] },
        times,
      ),
    );
    const [{ frames }] = reportOn(sheet, ['a'], fps).clips;
    expect(play(sheet.clip('a'), fps)).toEqual({
      images: frames.flatMap(({ name, ticks }) => Array(ticks).fill(name)),
      events: frames.map(({ firstTick }, index) => [index, firstTick]),
    });
  });
  fc.assert(property, { seed: 1, numRuns: runs({ quick: 80, long: 500 }) });
});
