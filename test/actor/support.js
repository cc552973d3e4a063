import { Actor, Stage, emit, flipbook, frames, repeat, sequence, wait } from 'cueframe';

/** Images `name0`, `name1`, … of four frames each. */
export const clip = (name, count, events) =>
  flipbook(
    Array.from({ length: count }, (_, index) => name + index),
    { fps: 15, events },
  );

export const lasting = (count) => wait(frames(count));
export const after = (count, name) => sequence(lasting(count), emit(name));

/** One actor, with `idle` as its rest move, and a log of its events as "frame kind move reason". */
export function setUp(
  moves,
  { stage = new Stage(), target = { image: '', x: 0, glow: 0 }, group } = {},
) {
  const actor = new Actor(stage, target, {
    moves: { idle: { action: repeat(clip('idle', 2)) }, ...moves },
    rest: 'idle',
    group,
  });
  const log = [];
  for (const kind of ['enter', 'exit', 'refused']) {
    actor.on(kind, ({ frame, move, reason }) => log.push(`${frame} ${kind} ${move} ${reason}`));
  }
  /** Does something during one tick. */
  const during = (frame, work) => stage.onTick((now) => now === frame && work());
  const runTo = (frame) => {
    while (stage.frame < frame) stage.step();
  };
  return { stage, target, actor, log, during, runTo };
}

export function framesOf(stage, name) {
  const heard = [];
  stage.on(name, ({ frame }) => heard.push(frame));
  return heard;
}
