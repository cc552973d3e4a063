// On a lane, a shake remembers its swing and a path its stretch. A seek works both out afresh.
import { Stage, catmullRom, shake } from 'cueframe';
import { expect, test } from 'vitest';

const points = [0, 90, 90, 400, 410].map((x, index) => ({ x, y: (index % 3) * 50 }));

test.each([
  ['a slow shake', shake({ x: 6, y: 4 }, 2, { frequency: 7, seed: 3 })],
  ['a shake that skips swings', shake({ x: 6, y: 4 }, 2, { frequency: 150 })],
  ['a path', catmullRom(points, 2, { constantSpeed: true })],
  ['a path that turns back', catmullRom(points, 2, { constantSpeed: true, easing: 'bounceOut' })],
])('%s has on each tick the values that a seek gives', (_name, action) => {
  const [stage, played] = [new Stage(), { x: 0, y: 0 }];
  stage.play(played, action);
  for (let tick = 1; tick < 120; tick++) {
    stage.step();
    const sought = { x: 0, y: 0 };
    new Stage().play(sought, action).seek(tick / 60);
    expect(played).toEqual(sought);
  }
});
