import * as cue from 'cueframe';
import { Actor, defineMoves, frames } from 'cueframe';
import { gameCode } from './game-code.js';
import { dice } from './random.js';
import { EVENTS, randomActions } from './random-actions.js';
import { Scene } from './scene.js';

/** The scene's own, so that its inputs pause, seek and reverse these animations too. */
const IDS = ['p', 'q', 'r', 's', 't', 'u'];
const MOVES = ['rest', 'guard', 'charge'];

/** Makes random actions that wait, race, overlap and follow. With `code`, they hold functions. */
function waitingActions(d, targets, code) {
  const plain = randomActions(d, cue, targets, code);
  const { time, easing } = plain;
  const following = (pull) =>
    cue.follow(d.pick(targets), d.pick([['x'], ['x', 'y']]), { ...pull, offset: d.pick([0, 2.5]) });
  const hold = () => cue.until(d.pick(EVENTS), { own: d.chance(0.3) });
  const leaves = [
    ...[hold, hold, hold, () => plain.finite(0), () => plain.finite(0), () => plain.finite(1)],
    () => d.pick([cue.to, cue.from, cue.by, cue.shake])({ x: d.real(-9, 9) }, time()),
    () => following({ duration: time(), easing: easing() }),
  ];
  if (code) leaves.push(() => cue.until((target) => target.x > target.y), deferred);

  /** What it makes depends on the target alone, and holds no function, so a snapshot can keep it. */
  function deferred() {
    const seed = d.whole(0, 1e6);
    return cue.defer((target) => waitingActions(dice(seed, target.x), targets).finite(1));
  }

  const stride = () =>
    cue.parallel(
      cue.sequence(cue.by({ angle: 9 }, 20), cue.emit(d.pick(EVENTS)), cue.wait(d.real(5, 50))),
      d.pick([
        cue.flipbook(['a', 'b', 'c'], { fps: 0.1, events: { 0: 'sound' } }),
        cue.yoyo(cue.fromTo({ y: 0 }, { y: 5 }, 15)),
        cue.withTarget(d.pick(targets), cue.by({ y: 4 }, 30)),
      ]),
    );
  const endless = () =>
    d.pick([
      () => following({ halfLife: d.pick([0, 0.05, 0.3]) }),
      () => cue.scrub(stride(), 'x'),
      () => cue.repeat(cue.sequence(finite(1), cue.wait(d.real(0.01, 0.1)))),
    ])();

  function finite(depth = d.whole(0, 3)) {
    if (!depth || d.chance(0.15)) return d.pick(leaves)();
    const inner = () => finite(depth - 1);
    const placed = (index) =>
      d.pick([
        inner,
        () => cue.label(`label${index}`),
        () => cue.at(d.pick([0, 0.1, '+=0.05', '>']), inner()),
      ])();
    return d.pick([
      () => cue.sequence(d.list(2, 4, inner)),
      () => cue.sequence(d.list(2, 4, inner)),
      () => cue.parallel(d.list(1, 3, inner)),
      () => cue.race(d.list(1, 3, inner)),
      () => cue.race(endless(), inner()),
      () => cue.timeline(d.list(1, 4, placed)),
      () => cue.repeat(inner(), d.whole(1, 3)),
      () => cue.speed(inner(), d.pick([2, 0.7, 3])),
      () => cue.withTarget(d.pick(targets), inner()),
      () => cue.stagger(targets, inner(), time()),
      () => (code ? cue.ensure(inner(), code.cleanup()) : inner()),
    ])();
  }

  return { finite, endless };
}

/** A scene that also plays those actions, sends events, keeps animations and recycles objects. */
export class WaitingScene extends Scene {
  #log = [];
  #note = (...entry) => void this.#log.push(entry);

  constructor(seed, options) {
    super(seed, options);
    const { stage, targets } = this;
    const d = dice(seed, 'waiting');
    const { finite, endless } = waitingActions(d, Object.values(targets), gameCode(this.#note));
    const moves = defineMoves({
      rest: { action: d.chance(0.5) ? endless() : cue.repeat(cue.wait(1)) },
      guard: { action: cue.sequence(finite(), cue.wait(frames(1))), priority: 1 },
      charge: { action: finite(), priority: 1, next: 'guard', restart: true },
    });
    this.waiter = new Actor(stage, targets.a, { moves, rest: 'rest' });
    for (const name of EVENTS) {
      stage.on(name, ({ skipped }) => {
        this.#note(name, skipped);
        const d = dice(seed, 'heard', name, stage.frame, this.#log.length);
        if (this.#log.length < 10 && d.chance(0.05)) this.#meddle(d);
      });
    }
    stage.onTick((frame) => {
      const d = dice(seed, 'waiting tick', frame);
      if (d.chance(0.15)) this.#meddle(d);
    });
  }

  tick(history = '') {
    const d = dice(this.seed, 'waiting', history, this.stage.frame);
    this.#log = [];
    // Empties the scene's log, on whose length its listeners' choices depend.
    this.sealed(() => {});
    while (d.chance(0.45)) this.#meddle(d);
    return JSON.stringify([super.tick(history), this.#log, this.waiter.current]);
  }

  #meddle(d) {
    const { stage } = this;
    const targets = Object.values(this.targets);
    const id = d.pick(IDS);
    const animation = stage.find(id);
    const play = () => {
      const code = this.closures ? gameCode(this.#note) : undefined;
      const { finite, endless } = waitingActions(d, targets, code);
      const action = !animation && d.chance(0.2) ? endless() : finite();
      const options = animation ? {} : { id, keep: d.chance(0.3) };
      d.pick([stage, stage, stage.find('inner')]).play(d.pick(targets), action, options);
    };
    const send = () => stage.emit(d.pick(EVENTS), undefined, { target: d.pick(targets) });
    const rare = () =>
      d.pick([
        () => cue.recycle(stage, d.pick(targets)),
        () => animation?.finish(),
        () => animation?.seek(`label${d.whole(0, 2)}`),
        () => this.waiter.freezeFrames(d.whole(1, 4)),
      ])();
    try {
      d.pick([play, play, send, send, send, rare, () => this.waiter.play(d.pick(MOVES))])();
    } catch (error) {
      if (error.name !== 'CueframeError') throw error;
      this.#note('refusal', error.message);
    }
  }
}
