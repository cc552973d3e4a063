// From a layer's voices to a flat list of clips, times and weights.

import { UNITS_PER_SECOND } from '../../time.js';
import type { ClipCore } from '../model/clip.js';
import type { RigCore } from '../model/rig-core.js';
import type { Layer } from './layer.js';
import { CYCLE, type LayerState, type Voice, fadeAgeOf } from './voice.js';

export class Sample {
  /** Undefined for what is beneath the layer. */
  clip: ClipCore | undefined = undefined;
  seconds = 0;
  weight = 0;
  root: string | undefined = undefined;
}

/** The samples of one layer, newest first. It is used again and again, and so makes no garbage. */
export class Samples {
  readonly items: Sample[] = [];
  count = 0;
  /** The share of a tick to go back by, for drawing between ticks. */
  lag = 0;
  /** The weight that the newer voices have left over. */
  private uncovered = 0;
  // The voice being added: its time, how far its fade has gone, and the lag of its weights.
  private time = 0;
  private faded = 0;
  private weightLag = 0;

  collect(layer: Layer, rig: RigCore): void {
    const { outgoing, voice, ending, lastTick, isBase } = layer;
    const lag = lastTick.isLatest ? this.lag : 0;
    const shownAge = layer.age - lastTick.age * lag;
    const age = Math.min(shownAge, fadeAgeOf(layer as LayerState, isBase));
    const sinceEnd = ending && !isBase ? Math.max(shownAge - ending.age, 0) : 0;
    this.count = 0;
    this.uncovered = sinceEnd > 0 ? Math.max(1 - sinceEnd / ending!.fadeOut, 0) : 1;
    const fadedOut = 1 - this.uncovered;
    if (fadedOut > 0) this.next().weight = fadedOut;

    this.time = voice!.time - lastTick.time * lag + voice!.rate * sinceEnd;
    this.faded = voice!.faded + age;
    this.weightLag = lag;
    this.addVoice(voice!, lastTick.weights, rig);
    this.weightLag = 0;
    for (let index = outgoing.length - 1; index >= 0 && this.uncovered > 0; index--) {
      const old = outgoing[index]!;
      this.time = old.time + old.rate * age;
      this.faded = old.faded + age;
      this.addVoice(old, lastTick.weights, rig);
    }
    if (this.uncovered > 0) this.next().weight = this.uncovered;
  }

  private addVoice(voice: Voice, weightChanges: readonly number[], rig: RigCore): void {
    const { clips, period, fade } = voice;
    const cover = fade === 0 ? 1 : Math.min(Math.max(this.faded / fade, 0), 1);
    const share = this.uncovered * cover;
    this.uncovered -= share;
    if (share > 0 && clips.length === 0) this.next().weight = share;
    for (let index = clips.length - 1; index >= 0; index--) {
      const part = clips[index]!;
      const change = index < weightChanges.length ? weightChanges[index]! : 0;
      const weight = share * (part.weight - change * this.weightLag);
      if (!(weight > 0)) continue;
      const clip = rig.clip('The pose', part.clip);
      let time = this.time + part.offset;
      // The last tick of a motion's pass shows the clip's end. A blend has no last tick.
      if (voice.loops && (time !== period || period === CYCLE))
        time -= Math.floor(time / period) * period;
      const sample = this.next();
      sample.clip = clip;
      sample.weight = weight;
      sample.root = voice.root;
      sample.seconds =
        time >= period
          ? clip.lastSecond
          : (Math.max(time, 0) * (period > 0 ? clip.length / period : 0)) / UNITS_PER_SECOND;
    }
  }

  private next(): Sample {
    if (this.count === this.items.length) this.items.push(new Sample());
    const sample = this.items[this.count++]!;
    sample.clip = undefined;
    return sample;
  }
}
