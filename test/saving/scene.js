import * as cue from 'cueframe';
import { Actor, Stage, defineMoves, frames } from 'cueframe';
import { gameCode } from './game-code.js';
import { dice } from './random.js';
import { EVENTS, newTarget, randomActions } from './random-actions.js';

const IDS = ['p', 'q', 'r', 's', 't', 'u'];
const GROUPS = ['outer', 'inner'];
const MOVES = ['idle', 'walk', 'jab', 'kick', 'hurt'];

/** Text that tells any two numbers apart, 0 and -0 included. */
const exactly = (value) =>
  JSON.stringify(value, (_, item) => (Object.is(item, -0) ? '-0' : (item ?? String(item))));

function copyInto(target, saved) {
  for (const [key, value] of Object.entries(saved)) {
    if (value?.constructor === Object) copyInto(target[key], value);
    else target[key] = value;
  }
}

/**
 * A random game: actors, groups and loose animations, driven by inputs that depend only on the
 * seed and the frame. Moves always hold closures; other animations only if `closures` is set.
 */
export class Scene {
  #objects = { a: newTarget(), b: newTarget(), c: newTarget() };
  #log = [];
  #sealed = false;
  #note = (...entry) => void this.#log.push(entry);

  constructor(seed, { closures }) {
    const d = dice(seed);
    this.seed = seed;
    this.closures = closures;
    this.variableSteps = d.chance(0.3);
    this.busyness = d.pick([0.1, 0.4, 0.7]);
    this.stage = new Stage({ onError: (error) => this.#note('error', error.message) });
    this.targets = Object.fromEntries(
      Object.entries(this.#objects).map(([name, object]) => [name, this.#guard(object)]),
    );
    const { a, b } = this.targets;
    // A release cannot be taken back, so it falls on a set frame, whatever has been mispredicted.
    const plans = dice(seed, 'plans');
    this.releaseFrame = plans.chance(0.4) ? plans.whole(5, 70) : Infinity;
    this.speedChange = plans.pick([undefined, undefined, 0.9, 1.07, 'swing']);
    this.stage.group({ id: 'outer' }).group().group({ id: 'inner' });
    // What a tween on a group plays on. A restore may make a group anew, so it goes by the id.
    const { stage } = this;
    const dial = {
      get speed() {
        return stage.find('outer').speed;
      },
      set speed(speed) {
        stage.find('outer').speed = speed;
      },
    };
    this.named = { ...this.targets, dial };
    this.actors = [a, b, b].slice(0, d.whole(0, 3)).map((target) => this.#newActor(d, target));
    for (const name of EVENTS) this.stage.on(name, (event) => this.#hear(event));
    this.stage.onTick((frame) => {
      const d = dice(this.seed, 'tick', frame);
      if (d.chance(this.busyness / 3)) this.#meddle(d);
      if (this.speedChange) this.#changeSpeed(d, this.speedChange);
    });
  }

  /** Plays one frame, and gives all that could be seen of it. Another `history` mispredicts. */
  tick(history = '') {
    const { stage, actors } = this;
    const d = dice(this.seed, history, stage.frame);
    this.#log = [];
    if (!history && stage.frame === this.releaseFrame) cue.release(stage, this.targets.c);
    while (d.chance(this.busyness)) this.#meddle(d);
    stage.step(this.variableSteps ? d.pick([0, frames(1), d.real(0, 0.1)]) : undefined);
    const handles = IDS.map((id) => stage.find(id)).map((a) => a && [a.state, a.time, a.speed]);
    const moves = actors.map((a) => [a.current, a.moveFrame, a.speed, a.inWindow('active')]);
    const groups = GROUPS.map((id) => stage.find(id)?.speed);
    return exactly([stage.frame, stage.size, this.#objects, this.#log, handles, moves, groups]);
  }

  saveObjects() {
    return structuredClone(this.#objects);
  }

  loadObjects(saved) {
    copyInto(this.#objects, saved);
  }

  /** Runs work that must neither touch a target nor run any of the game's code. */
  sealed(work) {
    this.#log = [];
    this.#sealed = true;
    const result = work();
    this.#sealed = false;
    if (this.#log.length) throw new Error(`Saving was not silent: ${exactly(this.#log)}`);
    return result;
  }

  /** A view of the object that reports any use of it while the scene is sealed. */
  #guard(object) {
    const nested = new Map();
    for (const [key, value] of Object.entries(object)) {
      if (typeof value === 'object') nested.set(key, this.#guard(value));
    }
    const traps = ['get', 'set', 'has', 'ownKeys'].map((trap) => [
      trap,
      (_, key, value) => {
        if (this.#sealed) this.#note(trap, key);
        if (trap === 'get') return nested.get(key) ?? object[key];
        return Reflect[trap](object, key, value);
      },
    ]);
    return new Proxy(object, Object.fromEntries(traps));
  }

  #newActor(d, target) {
    const targets = Object.values(this.targets);
    const { finite, endless } = randomActions(d, cue, targets, gameCode(this.#note));
    const move = (priority) => ({
      action: finite(),
      priority,
      restart: d.chance(0.3),
      bufferFrames: d.pick([0, 3, 8]),
      cancelInto: { [d.pick(MOVES)]: [d.whole(0, 3), d.whole(3, 9)] },
      next: d.pick([undefined, undefined, 'walk', 'jab']),
      exit: d.pick([undefined, { label: 'left' }, { x: 0 }]),
      windows: { active: [2, 5] },
    });
    const moves = defineMoves({
      idle: { action: d.chance(0.8) ? endless() : finite() },
      walk: { action: endless() },
      jab: move(1),
      kick: move(1),
      hurt: { ...move(2), final: d.chance(0.05) },
    });
    const actor = new Actor(this.stage, target, { moves, rest: 'idle' });
    for (const kind of ['enter', 'exit', 'refused']) {
      actor.on(kind, (event) => {
        this.#note(kind, event.move, event.reason, event.frame);
        const d = dice(this.seed, kind, event.move, event.frame);
        if (kind === 'enter' && d.chance(0.1)) this.#meddle(d);
      });
    }
    return actor;
  }

  #hear({ name, data, target, frame }) {
    const who = Object.keys(this.targets).find((key) => this.targets[key] === target);
    this.#note(name, data, who, frame, target.x);
    const d = dice(this.seed, name, who, frame, this.#log.length);
    if (this.#log.length < 20 && d.chance(0.2)) this.#meddle(d);
  }

  #changeSpeed(d, factor) {
    const group = this.stage.find(d.pick(GROUPS));
    const speed = factor === 'swing' ? d.real(0.2, 3) : group.speed * factor;
    group.speed = speed > 0.01 && speed < 5 ? speed : 1;
  }

  /** Does one of the things that a game does: between ticks, or from a listener. */
  #meddle(d) {
    const { stage } = this;
    const targets = Object.values(this.targets);
    const id = d.pick(IDS);
    const animation = stage.find(id);
    const group = stage.find(d.pick(GROUPS));
    const passing = () => stage.find('inner').group({ id: 'passing' });
    const actor = d.pick(this.actors);
    const play = () => {
      const note = this.closures ? this.#note : undefined;
      const { finite, endless } = randomActions(d, cue, targets, note && gameCode(note));
      const options = {
        id: animation ? undefined : id,
        onEnd: note && ((outcome) => note('end', id, outcome)),
        onUpdate: note && d.chance(0.1) ? (target) => note('update', target.x) : undefined,
      };
      const action = !animation && d.chance(0.25) ? endless() : finite();
      const host = d.chance(0.15) ? passing() : d.pick([stage, stage, group]);
      host.play(d.pick(targets), action, options);
    };
    const overlap = () => {
      const target = d.pick(targets);
      const time = () => frames(d.whole(0, 25));
      const write = () =>
        d.pick([cue.to, cue.from, cue.by, cue.shake])({ x: d.real(-9, 9) }, time());
      const late = () => cue.sequence(cue.wait(time()), write());
      d.list(1, 3, () => d.pick([stage, group]).play(target, cue.parallel(write(), late())));
    };
    const tweenSpeed = () => {
      const tween = cue.to({ speed: d.pick([0, 0.4, 1, 3]) }, frames(d.whole(1, 30)));
      d.pick([stage, stage, group]).play(this.named.dial, tween);
    };
    const request = () => this.#note('play', actor?.play(d.pick(MOVES)));
    const rare = () =>
      d.pick([
        () => stage.cancel(d.pick(targets)),
        () => group.cancel(),
        () => group.pause(),
        () => stage.find('passing')?.dispose(),
        () => animation?.cancel(),
        () => (animation?.stopLooping(), animation?.finish()),
        () => actor && (actor.speed = d.pick([0, 1, 1, 0.5, 1 / 3, 2])),
      ])();
    const choice = d.pick([
      ...[play, play, play, play, request, request, request, rare, rare],
      () => d.pick([overlap, overlap, tweenSpeed])(),
      () => this.#changeSpeed(d, d.pick([0.9, 1.1, 'swing'])),
      () => actor?.freezeFrames(d.whole(0, 5)),
      () => animation && (animation.speed = d.pick([0, 1, -1, -0.3, 1 / 7, 2.5])),
      () => animation?.seek(d.pick([0, d.real(0, 0.6), frames(d.whole(1, 20))])),
      () => animation?.[d.pick(['pause', 'resume', 'resume', 'stopLooping'])](),
      () => (group.resume(), (group.speed = d.pick([0, 1, 1, 0.3, 2]))),
      () => (d.pick(targets).x += 1.1),
    ]);
    try {
      choice();
    } catch (error) {
      if (error.name !== 'CueframeError') throw error;
      this.#note('refusal', error.message);
    }
  }
}
