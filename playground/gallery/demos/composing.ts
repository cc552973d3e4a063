import {
  type Stage,
  at,
  by,
  ease,
  ensure,
  label,
  parallel,
  repeat,
  reverse,
  sequence,
  speed,
  stagger,
  timeline,
  to,
  withTarget,
  yoyo,
} from 'cueframe';

/** sequence: one after another. */
export function chain(stage: Stage) {
  const gem = { x: 0, y: 0 };
  stage.play(
    gem,
    sequence(
      to({ x: 105, y: -40 }, 0.6),
      to({ x: 210, y: 0 }, 0.6),
    ),
  );
  return [gem];
}

/** parallel: all at once. */
export function together(stage: Stage) {
  const gem = { x: 0, rotation: 0 };
  stage.play(
    gem,
    parallel(
      to({ x: 210 }, 1, 'sineInOut'),
      to({ rotation: 6.28 }, 1),
    ),
  );
  return [gem];
}

/** timeline: a sequence with overlaps, placed by at and label. */
export function overlap(stage: Stage) {
  const gem = { x: 0, y: 0, scale: 1 };
  stage.play(
    gem,
    timeline(
      to({ x: 210 }, 1),
      at('-=0.6', to({ y: -50 }, 0.6)),
      label('top'),
      at('top+=0.2', to({ scale: 2 }, 0.3)),
    ),
  );
  return [gem];
}

/** stagger: one action over many targets. */
export function wave(stage: Stage) {
  const gems = [0, 50, 100, 150, 200].map(
    (x) => ({ x, y: 0 }),
  );
  const hop = yoyo(to({ y: -50 }, 0.4));
  stage.play(gems, stagger(gems, hop, 0.1));
  return gems;
}

/** repeat: several times, or for ever. */
export function hops(stage: Stage) {
  const gem = { x: 0 };
  stage.play(
    gem,
    repeat(by({ x: 70 }, 0.45, 'backOut'), 3),
  );
  return [gem];
}

/** yoyo: there and back. */
export function thereAndBack(stage: Stage) {
  const gem = { x: 0 };
  stage.play(
    gem,
    yoyo(to({ x: 210 }, 0.7, 'quadOut')),
  );
  return [gem];
}

/** reverse: the same motion backwards. */
export function retrace(stage: Stage) {
  const gem = { x: 210, y: -50 };
  const climb = sequence(
    by({ x: 210 }, 1),
    by({ y: -50 }, 0.3),
  );
  stage.play(gem, reverse(climb));
  return [gem];
}

/** speed: scales the time of an action. */
export function hurry(stage: Stage) {
  const gem = { x: 0 };
  const walk = by({ x: 105 }, 1);
  stage.play(
    gem,
    sequence(walk, speed(walk, 4)),
  );
  return [gem];
}

/** ease: bends the time of a whole action. */
export function bend(stage: Stage) {
  const gem = { x: 0, y: 0 };
  const corner = sequence(
    to({ y: -50 }, 0.5),
    to({ x: 210 }, 1),
  );
  stage.play(gem, ease(corner, 'bounceOut'));
  return [gem];
}

/** withTarget: plays a step on another object. */
export function nudge(stage: Stage) {
  const gem = { x: 0 };
  const other = { x: 120 };
  stage.play(
    gem,
    sequence(
      to({ x: 102 }, 0.4),
      withTarget(other, by({ x: 90 }, 0.6)),
    ),
  );
  return [gem, other];
}

/** ensure: cleans up, even when it is cancelled. */
export function cleanUp(stage: Stage) {
  const gem = { x: 0, text: 'dashing' };
  const dash = ensure(
    to({ x: 210 }, 1),
    (_, outcome) => (gem.text = outcome),
  );
  stage.play(gem, dash);
  stage.onTick((frame) => {
    if (frame === 40) stage.cancel(gem);
  });
  return [gem];
}
