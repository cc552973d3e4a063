import * as cue from 'cueframe';
import { Stage, frames } from 'cueframe';
import { dice } from './random.js';

const IDS = ['p', 'q', 'r', 's', 't'];

function crowdedAction(d, targets, depth, staggers) {
  const time = () => frames(d.whole(1, 6));
  const number = () => d.whole(-50, 50) + 0.1;
  const props = (value = number) =>
    Object.fromEntries(d.pick([['x'], ['y'], ['x', 'y']]).map((key) => [key, value()]));
  const easing = () => d.pick(['linear', 'quadOut', 'backIn']);
  const leaves = [
    () => cue.to(props(), time(), easing()),
    () => cue.to(props(), frames(12)),
    () => cue.to({ x: cue.snap(number(), 2) }, time()),
    () => cue.from(props(), time(), easing()),
    () => cue.by(props(), time(), easing()),
    () => cue.shake(props(), time()),
    () => cue.set(props()),
    () => cue.wait(time()),
    () => cue.emit('look'),
    () => cue.sequence(cue.wait(time()), cue.emit('look')),
  ];
  if (depth === 0 || d.chance(0.2)) return d.pick(leaves)();
  const inner = () => crowdedAction(d, targets, depth - 1, staggers);
  if (staggers && d.chance(0.25)) return cue.stagger(targets, inner(), time());
  return d.pick([
    () => cue.sequence(d.list(2, 3, inner)),
    () => cue.sequence(d.list(2, 3, inner)),
    () => cue.parallel(d.list(2, 3, inner)),
    () => cue.parallel(d.list(2, 3, inner)),
    () => cue.repeat(inner(), 2),
    () => cue.yoyo(inner()),
    () => cue.ease(inner(), easing()),
    () => cue.speed(inner(), 2),
    () => cue.withTarget(d.pick(targets), inner()),
  ])();
}

/**
 * A random game in which all steps last a few whole frames and fight over four numbers. So most
 * marks fall on a tick's last instant, where the lanes write, and listeners note what they see there.
 */
export class CrowdedScene {
  stage = new Stage();
  named = { a: { x: 1, y: 2 }, b: { x: 3, y: 4 } };
  #log = [];

  constructor(seed, { closures, staggers = false }) {
    this.seed = seed;
    this.closures = closures;
    this.staggers = staggers;
    this.stage.group({ id: 'group' });
    this.stage.on('look', () => {
      this.#look();
      const d = dice(seed, 'look', this.stage.frame, this.#log.length);
      if (this.#log.length < 10 && d.chance(0.2)) this.#meddle(d);
    });
  }

  /** Plays one frame, and gives all that could be seen of it. Another `history` mispredicts. */
  tick(history = '') {
    const d = dice(this.seed, history, this.stage.frame);
    this.#log = [];
    while (d.chance(0.5)) this.#meddle(d);
    this.stage.step();
    this.#look();
    return JSON.stringify([this.stage.size, this.#log]);
  }

  saveObjects() {
    return structuredClone(this.named);
  }

  loadObjects(saved) {
    for (const name in saved) Object.assign(this.named[name], saved[name]);
  }

  #look() {
    const { a, b } = this.named;
    this.#log.push([a.x, a.y, b.x, b.y]);
  }

  #meddle(d) {
    const { stage } = this;
    const { a, b } = this.named;
    const id = d.pick(IDS);
    const [animation, group] = [stage.find(id), stage.find('group')];
    const action = () => crowdedAction(d, [a, b], this.staggers ? 3 : 2, this.staggers);
    const play = () =>
      d.pick([stage, stage, group]).play(d.pick([a, a, b]), action(), {
        id: animation ? undefined : id,
        onUpdate: this.closures && d.chance(0.2) ? () => this.#look() : undefined,
      });
    const control = () =>
      d.pick([
        () => animation?.pause(),
        () => animation?.resume(),
        () => animation?.cancel(),
        () => animation?.seek(frames(d.whole(0, 6))),
        () => animation && (animation.speed = d.pick([1, 2, 0.5, -1, 0])),
        () => (group.speed = d.pick([1, 1, 2, 0.5, 0])),
        () => (a.x += 1),
      ])();
    d.pick([play, control])();
  }
}
