import { GameError, gameCode } from '../saving/game-code.js';
import { EVENTS } from '../saving/random-actions.js';
import { argsOf, asCode, build, described, mapItems, nameOf } from './description.js';
import { TARGET_NAMES, TEXTURES, newObjects, readValues, writeValues } from './objects.js';

/** The kinds of callback that `when` can wait for. */
export const CALLBACKS = ['event', 'call', 'cleanup', 'end', 'update', 'tick', 'enter', 'exit'];

/** Plays described operations on the build of the library that it is given, by its public API. */
export class Game {
  objects = newObjects();
  animations = new Map();
  actors = new Map();
  released = new Set();
  checkpoints = new Map();
  /** Operations that wait for a callback, as [kind of callback, operation]. */
  reactions = [];
  /** Whether callbacks log the numbers that they see, some of which the rules leave open. */
  peeks = false;
  log = [];

  constructor(cue) {
    this.cue = cue;
    this.stage = new cue.Stage({ onError: (error) => this.#noteError('failure', error) });
    const outer = this.stage.group({ id: 'outer' });
    const middle = outer.group();
    this.groups = { outer, middle, inner: middle.group({ id: 'inner' }) };
    this.makers = {
      ...cue,
      ...gameCode((...entry) => this.hear(...entry)),
      target: (name) => this.objects[name],
      texture: (name) => TEXTURES[name],
    };
    for (const name of EVENTS) this.stage.on(name, (event) => this.#hearEvent(event));
    this.stage.onTick(() => this.#react('tick'));
  }

  /** Does one operation, and gives all that can then be seen. */
  observe(operation) {
    this.log = [];
    this.#perform(operation);
    const { stage, log } = this;
    const seen = { log, frame: stage.frame, size: stage.size, speed: stage.speed };
    Object.assign(seen, readValues(this.objects));
    for (const [id, { state, time, speed }] of this.animations) {
      Object.assign(seen, { [`${id}.state`]: state, [`${id}.time`]: time, [`${id}.speed`]: speed });
    }
    for (const [name, { state, speed }] of Object.entries(this.groups)) seen[name] = [state, speed];
    for (const [name, actor] of this.actors) {
      // Not `inWindow`, which release 0.1.0 opened a tick late between whole frames.
      const isActive = actor.moveFrame >= 2 && actor.moveFrame <= 5;
      seen[`${name}.move`] = [actor.current ?? null, isActive, actor.speed];
      seen[`${name}.moveFrame`] = actor.moveFrame;
    }
    return seen;
  }

  /** Logs a callback, and does the first operation that waits for one of its kind. */
  hear(kind, ...details) {
    this.log.push([kind, ...details.filter((detail) => this.peeks || typeof detail !== 'number')]);
    this.#react(kind);
  }

  snapshot() {
    return this.cue.snapshot(this.stage, this.#livingTargets());
  }

  restore(json) {
    this.cue.restore(this.stage, json, this.#livingTargets());
    this.findAnimations([...this.animations.keys()]);
  }

  /** Keeps only the handles that a game which has just been loaded could have. */
  findAnimations(ids) {
    const found = ids.map((id) => [id, this.stage.find(id)]);
    this.animations = new Map(found.filter(([, animation]) => animation));
  }

  #livingTargets() {
    return Object.fromEntries(
      Object.entries(this.objects).filter(([name]) => !this.released.has(name)),
    );
  }

  #perform(operation) {
    try {
      OPERATIONS[nameOf(operation)](this, ...argsOf(operation));
    } catch (error) {
      this.#noteError('refusal', error);
    }
  }

  #react(kind) {
    const index = this.reactions.findIndex(([awaited]) => awaited === kind);
    if (index >= 0) this.#perform(this.reactions.splice(index, 1)[0][1]);
  }

  #hearEvent({ name, data, target, frame, replayed }) {
    const who = TARGET_NAMES.find((key) => this.objects[key] === target);
    const sent = data === undefined ? '' : ` with ${asCode(argsOf(described.data(data))[0])}`;
    this.hear('event', `${name} ${who} @${frame}${sent}${replayed ? ' again' : ''}`, target.x);
  }

  /** The wording of the library's own errors may change, so only a crash is logged in full. */
  #noteError(kind, error) {
    const isExpected = error instanceof this.cue.CueframeError || error instanceof GameError;
    this.log.push(isExpected ? [kind] : ['crash', error.stack]);
  }
}

const onAnimation = (method) => (game, id) => game.animations.get(id)?.[method]();
const onGroup = (method) => (game, name) => game.groups[name][method]();

function assign(object, key, value) {
  if (object) object[key] = value;
}

// The stored games name these, so add to them, and never change one.
const OPERATIONS = {
  step: ({ stage }, ticks = 1) => {
    for (let tick = 0; tick < ticks; tick++) stage.step();
  },
  stepSeconds: ({ stage }, seconds) => stage.step(seconds),
  advance: ({ stage, log }, seconds) => log.push(['ticks', stage.advance(seconds)]),
  stageSpeed: ({ stage }, speed) => (stage.speed = speed),

  play(game, id, target, action, { group, unnamed, onEnd, onUpdate } = {}) {
    const player = game.groups[group] ?? game.stage;
    const animation = player.play(game.objects[target], build(action, game.makers), {
      id: unnamed ? undefined : id,
      onEnd: onEnd && ((outcome) => game.hear('end', id, outcome)),
      onUpdate: onUpdate && (({ x }) => game.hear('update', id, x)),
    });
    game.animations.set(id, animation);
  },
  pause: onAnimation('pause'),
  resume: onAnimation('resume'),
  cancel: onAnimation('cancel'),
  finish: onAnimation('finish'),
  stopLooping: onAnimation('stopLooping'),
  setSpeed: ({ animations }, id, speed) => assign(animations.get(id), 'speed', speed),
  playBackwards: ({ animations }, id, speed) => assign(animations.get(id), 'speed', -speed),
  seek: ({ animations }, id, seconds) => animations.get(id)?.seek(seconds),
  seekByFrames({ animations }, id, count) {
    const animation = animations.get(id);
    animation?.seek(Math.max(animation.time + count / 60, 0));
  },

  pauseGroup: onGroup('pause'),
  resumeGroup: onGroup('resume'),
  cancelGroup: onGroup('cancel'),
  groupSpeed: ({ groups }, name, speed) => (groups[name].speed = speed),

  write: ({ objects }, target, key, value) => (objects[target][key] = value),
  add: ({ objects }, target, key, amount) => (objects[target][key] += amount),
  cancelTarget: ({ stage, objects }, target) => stage.cancel(objects[target]),
  release({ cue, stage, objects, released }, target) {
    released.add(target);
    cue.release(stage, objects[target]);
  },

  actor(game, name, target, moves) {
    const options = { moves: mapItems(moves, (move) => build(move, game.makers)), rest: 'idle' };
    const actor = new game.cue.Actor(game.stage, game.objects[target], options);
    game.actors.set(name, actor);
    for (const kind of ['enter', 'exit', 'refused']) {
      actor.on(kind, ({ move, reason, frame }) =>
        game.hear(kind, `${name} ${move} ${reason} @${frame}`),
      );
    }
  },
  request({ actors, log }, name, move) {
    const actor = actors.get(name);
    if (actor) log.push(['request', actor.can(move), actor.play(move)]);
  },
  freeze: ({ actors }, name, count) => actors.get(name)?.freezeFrames(count),
  actorSpeed: ({ actors }, name, speed) => assign(actors.get(name), 'speed', speed),
  dispose: ({ actors }, name) => actors.get(name)?.dispose(),

  checkpoint({ cue, stage, objects, checkpoints }, slot) {
    checkpoints.set(slot, { saved: cue.checkpoint(stage), values: readValues(objects) });
  },
  rollback({ cue, stage, objects, checkpoints }, slot) {
    if (!checkpoints.has(slot)) return;
    cue.rollback(stage, checkpoints.get(slot).saved);
    writeValues(objects, checkpoints.get(slot).values);
  },
  reload: (game) => game.restore(game.snapshot()),

  when: ({ reactions }, callback, operation) => reactions.push([callback, operation]),
  peek: (game) => (game.peeks = true),
};

export const OPERATION_NAMES = Object.keys(OPERATIONS);

/** What can be seen after each operation of a new game. */
export function traceOf(cue, operations) {
  const game = new Game(cue);
  return operations.map((operation) => game.observe(operation));
}
