import { dice } from '../saving/random.js';
import { described as op } from './description.js';
import { gameActions } from './game-actions.js';
import { CALLBACKS } from './game.js';
import { TARGET_NAMES } from './objects.js';

const GROUPS = ['outer', 'middle', 'inner'];
const MOVES = ['idle', 'jab', 'hurt'];

/** Dice whose numbers have three digits, which keeps a game easy to read. */
export function shortDice(...keys) {
  const d = dice(...keys);
  return { ...d, real: (least, most) => Number(d.real(least, most).toPrecision(3)) };
}

/**
 * Makers of described operations. They aim at the animations in `ids` and the actors in `actors`,
 * and add to both. Without `closures`, all that they play can go into a snapshot.
 */
export function randomOperations(d, { closures, ids = [], actors = [], idPrefix = 'p' }) {
  const actions = gameActions(d, { closures });
  const moveActions = gameActions(d, { closures: true });
  // Most play on one target, so that they collide.
  const target = () => (d.chance(0.75) ? 'a' : d.pick(TARGET_NAMES));
  const id = () => d.pick(ids.slice(-4)) ?? 'none';
  const sometimes = (odds, value = true) => (d.chance(odds) ? value : undefined);

  const play = (action = actions.any()) => {
    ids.push(idPrefix + ids.length);
    const options = {
      group: sometimes(0.2, d.pick(GROUPS)),
      unnamed: sometimes(0.05),
      onEnd: sometimes(closures ? 0.5 : 0),
      onUpdate: sometimes(closures ? 0.15 : 0),
    };
    const hasOptions = Object.values(options).some(Boolean);
    return op.play(ids.at(-1), target(), action, hasOptions ? options : undefined);
  };

  const actor = () => {
    const move = (priority) => ({
      action: d.pick([moveActions.finite, moveActions.any])(),
      priority,
      restart: sometimes(0.3),
      bufferFrames: sometimes(0.6, d.whole(2, 12)),
      cancelInto: sometimes(0.3, { [d.pick(MOVES)]: [d.whole(0, 3), d.whole(3, 9)] }),
      next: sometimes(0.2, 'jab'),
      exit: sometimes(0.3, d.pick([{ label: 'left' }, { x: 0 }])),
    });
    const idle = { action: d.pick([moveActions.endless, moveActions.any])() };
    const moves = { idle, jab: move(1), hurt: { ...move(2), final: sometimes(0.1) } };
    actors.push(`actor${actors.length}`);
    return op.actor(actors.at(-1), target(), moves);
  };

  const time = () =>
    d.pick([
      ...Array(3).fill(op.step()),
      ...Array(3).fill(op.step(d.whole(2, 6))),
      op.step(d.whole(7, 30)),
      op.stepSeconds(d.pick([0, d.real(0, 0.05), d.real(0, 0.4)])),
    ]);

  const goBack = () =>
    d.pick([
      op.seek(id(), d.pick([0, d.real(0, 0.2)])),
      op.seekByFrames(id(), -d.whole(1, 15)),
      op.playBackwards(id(), d.pick([1, 1, 0.3, 2])),
    ]);

  const controlAnimation = () =>
    d.pick([
      op.seek(id(), d.pick([d.real(0, 0.8), d.whole(1, 20) / 20])),
      op.seekByFrames(id(), d.whole(0, 15)),
      op.setSpeed(id(), d.pick([0, 1 / 7, 0.5, 2.5])),
      op.setSpeed(id(), 1),
      ...['pause', 'resume', 'resume', 'stopLooping'].map((verb) => op[verb](id())),
      op[d.pick(['cancel', 'finish'])](id()),
    ]);

  const controlGroup = () => {
    const group = d.pick(GROUPS);
    const verb = d.pick(['pauseGroup', 'resumeGroup', 'resumeGroup', 'cancelGroup']);
    return d.chance(0.5) ? op[verb](group) : op.groupSpeed(group, d.pick([0, 1, 0.3, 2]));
  };

  const controlActor = () => {
    const name = d.pick(actors);
    return d.pick([
      ...Array(5).fill(op.request(name, d.pick([...MOVES, 'jab', 'hurt']))),
      op.freeze(name, d.whole(0, 8)),
      op.actorSpeed(name, d.pick([0, 1, 0.5, 1 / 3, 2])),
    ]);
  };

  const disturb = () =>
    d.pick([
      ...Array(3).fill(op.add(target(), d.pick(['x', 'y']), d.whole(1, 9))),
      ...Array(2).fill(op.write(target(), d.pick(['x', 'y']), d.whole(-9, 9))),
      op.cancelTarget(target()),
      op.release(d.pick(['a', 'b', 'b', 'c', 'c'])),
    ]);

  const takeOver = () => play(actions.tween());

  const meddle = () =>
    d.pick([
      ...[play, takeOver, goBack, goBack, controlGroup, disturb],
      ...Array(3).fill(controlAnimation),
      ...Array(actors.length ? 5 : 0).fill(controlActor),
    ])();

  return { play, takeOver, actor, time, goBack, controlActor, meddle };
}

/** A small game, as a list of described operations. The seed alone decides it. */
export function randomGame(seed) {
  const d = shortDice('game', seed);
  const random = randomOperations(d, { closures: d.chance(0.6) });
  const reaction = () => op.when(d.pick(CALLBACKS), random.meddle());
  const pacing = () => d.pick([op.advance(d.real(0, 0.1)), op.stageSpeed(d.pick([0.5, 1, 2]))]);
  const saving = () => op[d.pick(['checkpoint', 'rollback'])](d.pick([0, 0, 1]));
  const rare = () => d.pick([pacing(), op.reload(), op.reload(), op.dispose('actor0')]);
  const choices = [
    ...Array(8).fill(random.time),
    ...Array(4).fill(random.meddle),
    ...Array(d.pick([0, 3])).fill(reaction),
    ...Array(d.pick([0, 0, 3])).fill(saving),
    rare,
  ];
  return [
    op.peek(),
    ...(d.chance(0.3) ? d.list(1, 2, random.actor) : []),
    ...d.list(1, 3, () => random.play()),
    ...d.list(8, 30, () => d.pick(choices)()),
  ];
}
