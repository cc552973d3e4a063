// What a stored game does before its snapshot, and after it.
import { described as op } from '../games/description.js';
import { randomOperations } from '../games/random-game.js';

/** Openings that reach the states which random play seldom does. */
function situations(d, random) {
  const ticks = (least, most) => op.step(d.whole(least, most));
  const length = (most) => op.frames(d.whole(1, most));
  const toX = (most) => op.to({ x: d.whole(-50, 50) }, length(most));
  const beats = () => op.sequence(d.list(3, 5, (beat) => [op.emit('hit', beat), toX(6)]).flat());
  const bouncing = () =>
    op.ease(beats(), d.pick(['bounceIn', 'bounceOut', 'elasticOut', 'backOut']));
  const late = (frames) => op.sequence([op.wait(op.frames(frames)), toX(40)]);
  const spring = () => op.spring({ x: d.whole(-50, 50) }, { damping: d.pick([12, 26]) });
  const drift = op.sequence([op.by({ x: 3 }, length(2)), op.from({ x: 0 }, length(2))]);
  const { play } = random;
  return [
    () => [play(), ticks(1, 20), op.stopLooping('p0')],
    () => [play(d.pick([bouncing(), op.yoyo(bouncing())])), ticks(3, 25)],
    () => [play(bouncing()), ticks(3, 15), d.pick([op.pause('p0'), op.setSpeed('p0', 0)])],
    () => [
      play(op.parallel([toX(40), late(2), late(4), late(6)])),
      ticks(5, 9),
      ...d.list(0, 1, random.takeOver),
      ticks(0, 2),
    ],
    () => [play(spring()), ticks(1, 9), ...d.list(0, 1, () => play(spring())), ticks(1, 5)],
    () => [play(op.repeat(op.sequence(d.list(3, 5, () => toX(4))))), ticks(50, 70)],
    () => [play(op.repeat(drift)), ticks(50, 70)],
    () => [play(beats()), ticks(1, 9), op.setSpeed('p0', 0), op.seek('p0', 0)],
    () => [play(op.parallel([op.yoyo(op.from({ x: 9 }, length(4))), op.wait(1)])), ticks(8, 12)],
  ];
}

export function randomOpening(d) {
  const random = randomOperations(d, { closures: false });
  if (d.chance(0.1)) return d.pick(situations(d, random))();
  const actors = d.chance(0.35) ? d.list(1, d.pick([1, 1, 2]), random.actor) : [];
  const reaction = () => op.when(d.pick(['event', 'tick', 'enter', 'exit']), random.meddle());
  const rare = () => d.pick([reaction, reaction, () => op.stageSpeed(2)])();
  const choices = [...Array(6).fill(random.time), ...Array(4).fill(random.meddle), rare];
  return [
    ...actors,
    ...d.list(actors.length ? 0 : 1, 2, () => random.play()),
    ...d.list(0, 9, () => d.pick(choices)()),
  ];
}

/** Goes back as well as on, since much of a snapshot shows only on the way back. */
export function randomContinuation(d, ids, actors) {
  const random = randomOperations(d, { closures: false, ids: [...ids], actors, idPrefix: 'new' });
  const each = (operation) => ids.map((id) => operation(id));
  const ticks = (most) => op.step(d.whole(1, most));
  const forwards = () => [...each((id) => op.setSpeed(id, 1)), ticks(4), ticks(12)];
  const episodes = [
    () => [op.step(), ticks(6)],
    () => [...each((id) => op.playBackwards(id, 1)), ticks(2), ticks(6), ticks(12), ...forwards()],
    () => d.list(2, 4, () => -d.whole(1, 9)).flatMap((by) => each((id) => op.seekByFrames(id, by))),
    () => [...each((id) => op.seek(id, d.pick([0, d.real(0, 0.3)]))), ticks(3), ticks(12)],
    () => [random.takeOver(), ticks(3), random.time()],
    () => [random.play(op.spring({ x: d.whole(-50, 50) })), ticks(3)],
    () => [random.meddle(), random.time()],
  ];
  const actorEpisodes = [episodes[0], episodes[0], () => [random.controlActor(), random.time()]];
  const choices = [...(ids.length ? episodes : []), ...(actors.length ? actorEpisodes : [])];
  const ending = d.pick([
    () => each((id) => op.seek(id, 0)),
    () => [...each(op.stopLooping), ...each(op.finish)],
    () => [...each(op.resume), ...each(op.stopLooping), op.resumeGroup('outer'), ticks(40)],
  ]);
  return [
    op.step(0),
    ...d.list(2, 3, () => d.pick(choices)?.() ?? []).flat(),
    ...ending(),
    ticks(20),
    ...(actors.length ? [op.cancelTarget('a'), op.step()] : []),
  ];
}
