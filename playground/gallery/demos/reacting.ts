import {
  type Stage,
  by,
  defer,
  follow,
  fromTo,
  race,
  scrub,
  sequence,
  to,
  until,
  yoyo,
} from 'cueframe';

/** until: holds for an event. */
export function gate(stage: Stage) {
  const gem = { x: 0 };
  stage.play(
    gem,
    sequence(
      to({ x: 60 }, 0.3),
      until('go'),
      to({ x: 210 }, 0.5),
    ),
  );
  // A button press, one second in.
  stage.onTick((frame) => {
    if (frame === 60) stage.emit('go');
  });
  return [gem];
}

/** until a test: holds until something is true. */
export function dodge(stage: Stage) {
  const gem = { x: 150, y: 0 };
  const rock = { x: 0 };
  stage.play(rock, to({ x: 210 }, 1.4));
  stage.play(
    gem,
    sequence(
      until(() => rock.x > 100),
      yoyo(to({ y: -50 }, 0.35)),
    ),
  );
  return [gem, rock];
}

/** race: ends with the first of its actions. */
export function charge(stage: Stage) {
  const gem = { x: 0, scale: 1 };
  const swell = to({ scale: 4 }, 2);
  stage.play(
    gem,
    sequence(
      race(swell, until('release')),
      to({ x: 210, scale: 1 }, 0.3),
    ),
  );
  stage.onTick((frame) => {
    if (frame === 50) stage.emit('release');
  });
  return [gem];
}

/** defer: decides what to play when its turn comes. */
export function goHome(stage: Stage) {
  const gem = { x: 0 };
  // The further away, the longer it takes.
  const home = defer(() =>
    to({ x: 0 }, gem.x / 150),
  );
  stage.play(
    gem,
    sequence(by({ x: 210 }, 0.3), home),
  );
  return [gem];
}

/** follow: trails a leader, as a camera does. */
export function trail(stage: Stage) {
  const gem = { x: 0, y: 0 };
  const hero = { x: 30, y: -50 };
  stage.play(hero, yoyo(by({ x: 180 }, 1)));
  stage.play(
    gem,
    follow(hero, ['x', 'y'], { halfLife: 0.3 }),
  );
  return [gem, hero];
}

/** follow to a hit: homes in, and ends on a moving leader. */
export function homeIn(stage: Stage) {
  const gem = { x: 0, y: 0 };
  const bat = { x: 210, y: -60 };
  stage.play(bat, by({ x: -100 }, 1.2));
  stage.play(
    gem,
    follow(bat, ['x', 'y'], { duration: 1.2 }),
  );
  return [gem, bat];
}

/** scrub: plays by a property, not by time. */
export function roll(stage: Stage) {
  const gem = { x: 0, rotation: 0 };
  // One turn for each 70 of x.
  const turn = fromTo(
    { rotation: 0 },
    { rotation: 2 * Math.PI },
    70,
  );
  stage.play(gem, scrub(turn, 'x'));
  stage.play(
    gem,
    to({ x: 210 }, 2, 'bounceOut'),
  );
  return [gem];
}
