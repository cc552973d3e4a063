/** How a group's time follows the stage's: a straight line. Immutable, so checkpoints share it. */
export class Pace {
  /** The group's time when the stage's is `anchor`. */
  readonly base: number;
  readonly anchor: number;
  /** Its speed times that of the groups around it; 0 if stopped. */
  readonly rate: number;
  /** It is paused, or a group around it is. */
  readonly stopped: boolean;

  constructor(base: number, anchor: number, rate: number, stopped: boolean) {
    this.base = base;
    this.anchor = anchor;
    this.rate = rate;
    this.stopped = stopped;
  }

  /** The pace of a group with these settings, inside one with the pace `outer`. */
  static of(settings: PaceSettings, outer: Pace | undefined, base: number, anchor: number): Pace {
    const stopped = settings.paused || outer?.stopped === true;
    return new Pace(base, anchor, stopped ? 0 : settings.speed * (outer?.rate ?? 1), stopped);
  }

  timeAt(stageTime: number): number {
    return this.base + (stageTime - this.anchor) * this.rate;
  }
}

export interface PaceSettings {
  readonly paused: boolean;
  readonly speed: number;
}

/** What an animation needs of its group. */
export interface PacedGroup {
  readonly pace: Pace;
  /** Where the lanes keep its time. */
  readonly slot: number;
  /** A rate that it will not pass without waking its animations. `now` is the stage's time. */
  rateLimit(now: number): number;
}
