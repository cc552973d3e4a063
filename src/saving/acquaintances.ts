import type { Claims } from '../runtime/claims.js';

/** What the stage remembers of one of the game's objects, without keeping it alive. */
export interface Acquaintance {
  readonly id: number;
  /** How many checkpoints had been taken when it was met. */
  metAfter: number;
  /** False once a rollback has gone back to before that, until it is met again. */
  isMet: boolean;
  /** Something has played on it, or an event has been about it. Tracked data is only met. */
  isTarget: boolean;
}

/** The objects that a stage has met, and when. */
export class Acquaintances {
  /** How many checkpoints have been taken. */
  checkpoints = 0;
  private readonly byObject = new WeakMap<object, Acquaintance>();
  private nextId = 1;
  private readonly claims: Claims;
  private readonly onMeeting: (acquaintance: Acquaintance) => void;

  constructor(claims: Claims, onMeeting: (acquaintance: Acquaintance) => void) {
    this.claims = claims;
    this.onMeeting = onMeeting;
  }

  meet(object: object): Acquaintance {
    let known = this.find(object);
    if (known?.isMet) return known;
    if (!known) {
      known = { id: this.nextId++, metAfter: 0, isMet: false, isTarget: false };
      this.byObject.set(object, known);
    }
    known.metAfter = this.checkpoints;
    known.isMet = true;
    known.isTarget = false;
    this.onMeeting(known);
    return known;
  }

  meetTarget(target: object): Acquaintance {
    const known = this.meet(target);
    known.isTarget = true;
    return known;
  }

  findTarget(object: object): Acquaintance | undefined {
    const known = this.find(object);
    return known?.isMet && known.isTarget ? known : undefined;
  }

  /** Targets from before the first checkpoint are entered when they come up, so that it stays cheap. */
  private find(object: object): Acquaintance | undefined {
    let known = this.byObject.get(object);
    if (known || !this.claims.hasBeenTarget(object)) return known;
    known = { id: this.nextId++, metAfter: 0, isMet: true, isTarget: true };
    this.byObject.set(object, known);
    return known;
  }
}
