// No peer mixes 0xRRGGBB numbers or shows a list of images on a plain object. Each tweens the
// `progress` of a stand-in from 0 to 1 instead: one number, with no text to parse and no callback.
import { mixColours } from '../everyday/formulas.js';

export class TintStandIn {
  constructor(target, goal) {
    this.target = target;
    this.start = target.tint;
    this.goal = goal;
  }

  /** The peers need only the value to start from. */
  get progress() {
    return 0;
  }

  set progress(progress) {
    this.target.tint = mixColours(this.start, this.goal, progress);
  }
}

export class FlipbookStandIn {
  constructor(target, images) {
    this.target = target;
    this.images = images;
  }

  get progress() {
    return 0;
  }

  set progress(progress) {
    const { images } = this;
    this.target.image = images[Math.floor(progress * images.length) % images.length];
  }
}
