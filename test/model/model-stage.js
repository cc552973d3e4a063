// The reference model of a stage: animations as a time and a list of cues, searched on each tick.
import { cuesOf, lengthOf, playValues, rewound, stopLooping } from './model.js';
import { UNITS } from './trees.js';

class ModelAnimation {
  state = 'playing';
  speed = 1;
  units = 0;
  /** How many of its cues have been passed. */
  passed = 0;
  /** The stage's time from which it runs. */
  since;

  constructor(stage, { tree, values }, hooks) {
    Object.assign(this, { stage, start: values, hooks, since: stage.end });
    this.setTree(tree);
  }

  setTree(tree) {
    this.tree = tree;
    this.horizon = -1;
    this.lookAheadTo(this.units);
  }

  /** Makes sure that `cues` reaches that time. An endless tree's are listed as they are needed. */
  lookAheadTo(units) {
    if (units < this.horizon) return;
    const length = lengthOf(this.tree);
    this.horizon = length < Infinity ? Infinity : 2 * units + 2;
    this.cues = cuesOf(this.tree, Math.min(this.horizon, length));
  }

  get live() {
    return this.state === 'playing' || this.state === 'paused';
  }

  get time() {
    return Math.round(this.units) / UNITS;
  }

  values() {
    const values = { ...this.start };
    playValues(this.tree, values, this.units, { inclusive: this.units > 0 || this.hasTicked });
    return values;
  }

  images() {
    const shown = this.cues.slice(0, this.passed).filter((cue) => cue.end);
    return Object.fromEntries(shown.map(({ node, image }) => [node.key, `${node.name}.${image}`]));
  }

  /** Runs its clock up to the present instant. */
  catchUp() {
    const { now } = this.stage;
    if (this.state !== 'playing' || now <= this.since || (this.speed < 0 && !this.units)) return;
    this.units = Math.min(
      Math.max(this.units + (now - this.since) * this.speed, 0),
      lengthOf(this.tree),
    );
    this.since = now;
    if (this.speed > 0) this.hasTicked = true;
    if (this.speed < 0) this.jumpTo(this.units);
  }

  jumpTo(units) {
    this.units = Math.min(units, lengthOf(this.tree));
    this.setTree(rewound(this.tree, this.units));
    this.hasTicked = Math.round(units) > 0;
    this.passed = this.hasTicked
      ? this.cues.filter((cue) => cue.at <= Math.round(units)).length
      : 0;
  }

  /** When, in this tick, it next does something. */
  nextTurn() {
    const { end, tick } = this.stage;
    if (this.state !== 'playing' || this.speed <= 0 || this.waitsOut === tick) return Infinity;
    const reach = Math.round(this.units + (end - this.since) * this.speed);
    this.lookAheadTo(reach);
    const at = this.cues[this.passed]?.at ?? lengthOf(this.tree);
    if (at > reach) return Infinity;
    return Math.min(
      Math.round(this.since + (Math.round(at) - this.units) / this.speed) + (at % 1),
      end,
    );
  }

  takeTurn() {
    const cue = this.cues[this.passed];
    this.hasTicked = true;
    if (!cue) {
      this.units = lengthOf(this.tree);
      return this.close('finished');
    }
    this.passed++;
    if (cue.node.kind === 'call') this.hooks.onCall(cue.node);
    else this.hooks.onEvent(cue.node.name + (cue.end ? `.${cue.image}` : ''));
  }

  dropTick() {
    this.waitsOut = this.stage.tick;
    this.since = this.stage.end;
  }

  close(outcome) {
    this.state = outcome;
    this.hooks.onEnd(outcome);
  }

  pause() {
    this.catchUp();
    if (this.live) this.state = 'paused';
  }

  resume() {
    if (this.state !== 'paused') return;
    this.state = 'playing';
    this.dropTick();
  }

  cancel() {
    this.catchUp();
    if (this.live) this.close('cancelled');
  }

  seek(seconds) {
    if (!this.live) return;
    this.jumpTo(Math.round(seconds * UNITS));
    this.dropTick();
  }

  finish() {
    if (this.live && lengthOf(this.tree) === Infinity) throw new Error('finish(): it is endless.');
    while (this.live) this.takeTurn();
  }

  stopLooping() {
    if (this.live) this.setTree(stopLooping(this.tree, this.units));
  }
}

export class ModelStage {
  animations = [];
  tick = 0;
  now = 0;
  end = 0;

  play(script, hooks) {
    const animation = new ModelAnimation(this, script, hooks);
    animation.dropTick();
    this.animations.push(animation);
    return animation;
  }

  step(seconds) {
    this.tick++;
    this.end += Math.round(seconds * UNITS);
    for (;;) {
      const turns = this.animations.map((animation) => animation.nextTurn());
      const first = Math.min(...turns);
      if (first === Infinity) break;
      this.now = Math.max(this.now, Math.round(first));
      this.animations[turns.indexOf(first)].takeTurn();
    }
    this.now = this.end;
    for (const animation of this.animations) {
      animation.catchUp();
      if (animation.state === 'playing') animation.since = this.end;
    }
  }
}
