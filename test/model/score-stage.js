// The reference model of a stage whose animations wait: each is a time, what it has learnt, and the
// cues of its score that are behind it.
import { playValues } from './model.js';
import { BEGINNING, NEXT_TICK, scoreOf } from './score.js';
import { GRAIN, UNITS } from './trees.js';

class ScoreAnimation {
  state = 'playing';
  speed = 1;
  units = 0;
  learnt = { holdEnds: new Map(), made: new Map(), stops: new Map(), skipsFrom: Infinity };
  /** The ids of the cues that are behind it, each with how many events had been sent by then. */
  passed = new Map();
  armed = new Map();

  constructor(stage, { tree, values, keep }, hooks) {
    Object.assign(this, { stage, tree, start: values, keep, hooks });
    this.spellOut(0);
    this.playReady();
  }

  get live() {
    return this.state === 'playing' || this.state === 'paused';
  }

  get time() {
    return this.units / UNITS;
  }

  spellOut(units = this.learnt.horizon - 8 * GRAIN) {
    this.learnt.horizon = units + 8 * GRAIN;
    const { cues, end, isEndless } = scoreOf(this.tree, this.learnt);
    Object.assign(this, { end, isEndless, inTreeOrder: cues.filter(({ at }) => at < Infinity) });
    this.cues = [...this.inTreeOrder].sort((a, b) => a.at - b.at);
  }

  /** The first cue that is still ahead, if that is at or before `limit`. */
  nextCue(limit) {
    if (limit >= this.learnt.horizon) this.spellOut(limit);
    const cue = this.cues.find(({ id }) => !this.passed.has(id));
    return cue?.at <= limit ? cue : undefined;
  }

  /** The cues of one type that are behind it, and in no race that is over. */
  underWay(type) {
    const { cues, passed, live } = this;
    return cues.filter(
      (cue) => live && cue.type === type && passed.has(cue.id) && !this.isOver(cue),
    );
  }

  isOver({ races = [] }) {
    return races.some((race) => this.passed.has(race));
  }

  get listening() {
    return this.underWay('listen').filter(({ id }) => !this.learnt.holdEnds.has(id));
  }

  values() {
    const values = { ...this.start };
    for (const { type, id, node, start, rate, cutAt = Infinity } of this.inTreeOrder) {
      const isWritten = this.passed.has(id.replace(/:open$/, ':write'));
      if (!this.passed.has(id) || !(type === 'write' || (type === 'open' && !isWritten))) continue;
      const time = (Math.min(this.units, Math.floor(cutAt)) - Math.floor(start)) * rate;
      const opens = this.passed.has(id.replace(/:write$/, ':open'));
      playValues(node, values, isWritten ? time : 0, { inclusive: isWritten, opens });
    }
    return values;
  }

  play(cue, { silently = false } = {}) {
    const { type, id, node, who, image } = cue;
    const { hooks, stage, learnt } = this;
    const skipped = learnt.skipsFrom < Infinity;
    this.passed.set(id, stage.passing ?? stage.eventCount);
    if (type === 'make') {
      learnt.made.set(id, hooks.choose(node));
      this.spellOut();
    }
    if (silently) return;
    if (type === 'arm') this.armed.set(id, cue);
    else if (type === 'cleanUp') this.cleanUp('finished', (arm) => arm.id === cue.arm);
    else if (type === 'decide') this.cleanUp('cancelled', (arm) => arm.races?.includes(id));
    else if (type === 'send') stage.emit(node.event, hooks.targets[who]);
    else if (type === 'fire' && node.kind === 'call') hooks.onCall(node);
    else if (type === 'fire')
      hooks.onEvent(node.name + (image === undefined ? '' : `.${image}`), skipped);
  }

  cleanUp(outcome, isDue) {
    for (const arm of [...this.armed.values()].filter(isDue)) {
      this.armed.delete(arm.id);
      this.hooks.onCleanup(arm.node, outcome);
    }
  }

  /** After `play`, or a hold's end: what needs no tick. */
  playReady() {
    for (let cue; (cue = this.nextCue(this.units));) this.play(cue);
  }

  /** The next tick's first, which comes after any that a seek to this very time has gone over. */
  nextInstant() {
    const behind = this.cues.filter(({ id, type }) => type !== 'label' && this.passed.has(id));
    return Math.max(this.units + NEXT_TICK, ...behind.map(({ at }) => at + 1 / 1024));
  }

  pass(holds) {
    const end = this.nextInstant();
    for (const { id } of holds) this.learnt.holdEnds.set(id, end);
    this.spellOut();
    this.playReady();
  }

  /** How far into a tick of that length it next does something. */
  nextTurn(length) {
    if (this.state !== 'playing' || this.speed < 0) return Infinity;
    const reach = this.units + length * this.speed;
    const at = this.nextCue(reach)?.at ?? (this.keep ? Infinity : this.end);
    if (at > reach) return Infinity;
    return (Math.floor(at) - this.units) / this.speed + (at % 1 < BEGINNING ? 0 : BEGINNING);
  }

  takeTurn(length) {
    const cue = this.nextCue(this.units + length * this.speed);
    if (cue) return this.play(cue);
    this.units = Math.floor(this.end);
    this.close('finished');
  }

  endTick(length) {
    if (this.state !== 'playing') return;
    const units = this.units + length * this.speed;
    if (this.speed > 0) this.units = Math.min(units, Math.floor(this.end));
    else if (this.units > 0) this.jumpTo(Math.max(units, 0));
  }

  jumpTo(units) {
    const { holdEnds, made, stops } = this.learnt;
    const limit = units && units + (NEXT_TICK + BEGINNING) / 2;
    for (const [id, end] of holdEnds) if (end > limit) holdEnds.delete(id);
    this.spellOut(units);
    const kept = new Set(this.cues.filter(({ at }) => at <= limit).map(({ id }) => id));
    for (const known of [made, stops, this.passed])
      for (const id of known.keys()) if (!kept.has(id)) known.delete(id);
    this.spellOut();
    for (let cue; (cue = this.nextCue(limit));) this.play(cue, { silently: true });
    this.units = Math.min(units, Math.floor(this.end));
  }

  seek(place) {
    if (!this.live) return;
    const since = this.units;
    const label = this.cues.find(({ node }) => node.name === place);
    this.jumpTo(label ? Math.floor(label.at) : Math.round(place * UNITS));
    if (this.units <= since || this.listening.length === 0) return;
    // It stops once only holds are left.
    const ends = this.cues.map((cue) => Math.min(cue.end ?? cue.at, cue.cutAt ?? Infinity));
    const last = Math.max(...ends.filter((_, index) => this.cues[index].type !== 'label'));
    this.units = Math.min(this.units, Math.max(since, Math.floor(last)));
  }

  /** The labels whose time is known, and which only one pass or one call could have placed. */
  get labels() {
    // Only playing time 0 tells that a race is won at once, and that calls any defer there.
    const has = (kind) => this.cues.some(({ node, at }) => node.kind === kind && at < 1);
    const mayCallDefer = has('race') && has('defer');
    const isSettled = (cue) =>
      cue.type === 'label' && cue.node.isUnique && !cue.races && !(cue.at < 1 && mayCallDefer);
    return this.live ? this.cues.filter(isSettled).map(({ node }) => node.name) : [];
  }

  stopLooping() {
    const left = new Set(this.underWay('leave').map(({ loop }) => loop));
    for (const { loop, count } of this.underWay('pass'))
      if (!left.has(loop)) this.learnt.stops.set(loop, count);
    if (this.live) this.spellOut();
  }

  finish() {
    if (!this.live) return;
    if (this.isEndless) throw new Error('finish(): it is endless.');
    const { holdEnds } = this.learnt;
    // A hold that has lost its race is not passed now.
    for (const cue of this.cues)
      if (cue.type === 'listen' && !holdEnds.has(cue.id) && this.isOver(cue))
        holdEnds.set(cue.id, Infinity);
    this.learnt.skipsFrom = this.nextInstant();
    this.isFinishing = true;
    this.spellOut();
    for (let limit = this.units + GRAIN; ; limit += 4 * GRAIN) {
      for (let cue; (cue = this.nextCue(limit));) this.play(cue);
      if (this.end <= limit) break;
    }
    this.units = Math.floor(this.end);
    this.close('finished');
  }

  pause() {
    if (this.live) this.state = 'paused';
  }

  resume() {
    if (this.live) this.state = 'playing';
  }

  cancel() {
    if (this.live) this.close('cancelled');
  }

  close(outcome) {
    this.state = outcome;
    this.cleanUp(outcome, () => true);
    this.hooks.onEnd(outcome);
  }
}

export class ScoreStage {
  animations = [];
  eventCount = 0;
  /** The number of the event that is passing holds. Those that follow them listen from then. */
  passing;
  /** Set while a tick writes values: a hold ends with the tick in which it hears. */
  unheard;

  play(script, hooks) {
    this.animations.push(new ScoreAnimation(this, script, hooks));
    return this.animations.at(-1);
  }

  emit(name, target) {
    const event = { name, target, number: ++this.eventCount };
    if (this.unheard) this.unheard.push(event);
    else this.passHolds(event);
  }

  passHolds({ name, target, number }) {
    this.passing = number;
    for (const animation of this.animations.filter(({ isFinishing }) => !isFinishing)) {
      const hears = ({ id, node, who }) =>
        node.event === name &&
        animation.passed.get(id) < number &&
        (!node.own || animation.hooks.targets[who] === target);
      const holds = animation.listening.filter(hears);
      if (holds.length) animation.pass(holds);
    }
    this.passing = undefined;
  }

  step(seconds, onTick) {
    const { animations } = this;
    const length = Math.round(seconds * UNITS);
    const unheard = (this.unheard = []);
    for (;;) {
      const turns = animations.map((animation) => animation.nextTurn(length));
      const first = Math.min(...turns);
      if (first === Infinity) break;
      animations[turns.indexOf(first)].takeTurn(length);
    }
    for (const animation of animations) animation.endTick(length);
    this.unheard = undefined;
    for (const event of unheard) this.passHolds(event);
    onTick();
    for (const animation of animations) {
      const holds = animation.listening.filter(({ node }) => animation.hooks.isUp(node.flag));
      if (holds.length) animation.pass(holds);
    }
  }
}
