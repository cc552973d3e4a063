import { type Holder, siteOf } from './sites.js';

/** Where a tween stands with one of its properties. */
export type Standing =
  | 'owner'
  /** A later step of its own animation took the property. Undoing that step gives it back. */
  | 'yielded'
  /** Another animation took it, for the rest of this step. */
  | 'lost';

export interface TakeoverObserver {
  /** One animation has taken a property from another. */
  tookOver?(taker: Claiming, loser: Claiming, key: string): void;
}

/** An animation, as a property sees it. */
export interface Claiming {
  readonly stage: { readonly observer: TakeoverObserver | undefined };
}

/** The share of a `to`, `from` or `fromTo` in one property. */
export interface Claimant {
  readonly animation: Claiming;
  readonly standing: Standing;
  /** While it has yielded: its place in the stack of those that have, from 1. */
  readonly depth: number;
  /** Something else has changed its standing. */
  stand(standing: Standing, depth: number): void;
  /** Carries along what a `by` has added. */
  carry(change: number): void;
  /** The same for a shake. A claimant that reads the property's `loans` for itself has none. */
  carryLoan?(change: number): void;
  /** While it has yielded: a rider of its own animation has added something. */
  miss?(change: number): void;
  /** Writes its value as of the present instant, if it has not yet. */
  catchUp?(): void;
}

/** The share of a `by`, shake or punch in one property. Any number ride together. */
export interface Rider {
  readonly animation: object;
  /** It has become, or has stopped being, the only writer of its property. */
  noteCompany(): void;
}

/** A property's value without what shakes have lent to it, and what it read back as with that. */
export interface Rest {
  value: number;
  shown: number;
}

/** An object that is written property by property. */
export class SharedHolder {
  readonly holder: Holder;
  readonly kind: number;
  /** Claimants and riders, over all its properties. */
  writerCount = 0;
  readonly properties: Map<string, Property> = new Map();

  constructor(holder: Holder, kind: number) {
    this.holder = holder;
    this.kind = kind;
  }
}

/** Who is writing one property of one object. All of takeover is here. */
export class Property {
  readonly holder: Holder;
  readonly key: string;
  readonly site: number;
  readonly shared: SharedHolder;
  owner: Claimant | undefined = undefined;
  /** The sum of the offsets that shakes and punches have added, and will take away again. */
  loans = 0;
  rest: Rest | undefined = undefined;
  /** Its writer on the turn lane, if it has one. That knows more than `loans`, `rest` and `owner` tell. */
  onTurnLane: { copyBack(): void } | undefined = undefined;
  /** Claimants, riders and rewound tweens. */
  writerCount = 0;
  private lenderCount = 0;
  /** Those that yielded it, the latest on top. */
  private yielded: Claimant[] | undefined = undefined;
  /** Opening tweens that have been undone. They own nothing, but keep their start values. */
  private rewound: Set<Claimant> | undefined = undefined;
  /** Most properties have one rider at most, and a set would take as much memory as all the rest. */
  private rider: Rider | undefined = undefined;
  private otherRiders: Set<Rider> | undefined = undefined;

  constructor(shared: SharedHolder, key: string) {
    this.holder = shared.holder;
    this.key = key;
    this.site = siteOf(shared.kind, key);
    this.shared = shared;
  }

  /** Adds a claimant as it stands. An owner takes over. True if that was from its own animation. */
  join(claimant: Claimant): boolean {
    if (claimant.standing === 'lost') return false;
    this.countWriter(1);
    if (claimant.standing === 'yielded') {
      this.stack(claimant);
      return false;
    }
    const rival = this.owner;
    this.owner = claimant;
    if (!rival) return false;
    const isOwn = rival.animation === claimant.animation;
    if (isOwn) this.makeYield(rival);
    else {
      this.countWriter(-1);
      rival.stand('lost', 0);
      claimant.animation.stage.observer?.tookOver?.(claimant.animation, rival.animation, this.key);
    }
    return isOwn;
  }

  leave(claimant: Claimant): void {
    if (claimant.standing === 'lost') return;
    this.countWriter(-1);
    if (claimant.standing === 'owner') this.owner = undefined;
    else this.yielded!.splice(this.yielded!.lastIndexOf(claimant), 1);
  }

  /** Undoes a takeover by `taker`, who has left: the last of its animation to yield stands as it did. */
  giveBack(taker: Claimant): Claimant | undefined {
    const heir = this.yielded?.findLast(({ animation }) => animation === taker.animation);
    if (!heir) return undefined;
    this.leave(heir);
    heir.stand(taker.standing, taker.depth);
    this.join(heir);
    return heir;
  }

  private countWriter(change: 1 | -1): void {
    const wasAlone = this.writerCount === 1;
    this.writerCount += change;
    this.shared.writerCount += change;
    if (!wasAlone && !(this.writerCount === 1 && change < 0)) return;
    this.rider?.noteCompany();
    if (this.otherRiders) for (const rider of this.otherRiders) rider.noteCompany();
  }

  private makeYield(rival: Claimant): void {
    const yielded = (this.yielded ??= []);
    const depth = (yielded.at(-1)?.depth ?? 0) + 1;
    yielded.push(rival);
    rival.stand('yielded', depth);
  }

  private stack(claimant: Claimant): void {
    const yielded = (this.yielded ??= []);
    yielded.splice(yielded.findLastIndex(({ depth }) => depth <= claimant.depth) + 1, 0, claimant);
  }

  addRewound(claimant: Claimant): void {
    (this.rewound ??= new Set()).add(claimant);
    this.countWriter(1);
  }

  removeRewound(claimant: Claimant): void {
    this.rewound!.delete(claimant);
    this.countWriter(-1);
  }

  /** Whether any tween must be told what riders add. */
  get hasCarrier(): boolean {
    return this.owner !== undefined || this.rewound !== undefined || !!this.yielded?.length;
  }

  /** Tells its tweens what a rider has added. One that is undone takes that back from the rewound. */
  carry(rider: Rider, change: number): void {
    const { owner, rewound, yielded } = this;
    const { animation } = rider;
    owner?.carry(change);
    if (rewound)
      for (const tween of rewound) if (tween.animation === animation) tween.carry(change);
    if (yielded)
      for (const tween of yielded) if (tween.animation === animation) tween.miss?.(change);
  }

  addRider(rider: Rider): void {
    this.countWriter(1);
    if (this.rider) (this.otherRiders ??= new Set()).add(rider);
    else this.rider = rider;
  }

  removeRider(rider: Rider): void {
    if (rider === this.rider) this.rider = undefined;
    else this.otherRiders!.delete(rider);
    this.countWriter(-1);
  }

  addLender(loan: number): void {
    this.lenderCount++;
    this.loans += loan;
  }

  removeLender(loan: number): void {
    this.loans -= loan;
    if (--this.lenderCount > 0) return;
    this.loans = 0;
    this.rest = undefined;
  }

  hasRiders(): boolean {
    return this.rider !== undefined || !!this.otherRiders?.size;
  }

  ridersIn(animation: object): Rider[] {
    // Every takeover asks, and few properties have any.
    if (!this.hasRiders()) return [];
    const riders = [this.rider, ...(this.otherRiders ?? [])];
    return riders.filter((rider): rider is Rider => rider?.animation === animation);
  }
}
