// The page of test/browser/inspector.test.js. Nothing drives its stage: each test does.
import * as cueframe from 'cueframe';
import * as inspector from 'cueframe/inspector';

const { Stage, emit, frames, sequence, to } = cueframe;
const stage = new Stage();
const door = { x: 0 };
const trace = inspector.record(stage, { names: { door } });

/** Mounts a timeline, and runs 30 frames of a door whose x is its frame, in one `advance`. */
function start({ rewinds, kept } = {}) {
  const rewind = { save: () => door.x, load: (x) => (door.x = x), frames: kept };
  globalThis.timeline = inspector.mountTimeline(document.body, trace, rewinds ? { rewind } : {});
  const open = sequence(to({ x: 16 }, frames(16)), emit('creak'), to({ x: 80 }, frames(64)));
  stage.play(door, open, { id: 'open' });
  stage.advance(frames(30));
}

Object.assign(globalThis, { cueframe, inspector, stage, door, trace, start });
