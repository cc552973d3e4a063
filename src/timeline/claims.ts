import { type Run, SYNC } from './run.js';

/** A `to`, `from` or `fromTo` under way. At most one owns a property. */
export interface Owner extends Run {
  /** The next owner on the same object. */
  sibling: Owner | undefined;
  owns(key: string): boolean;
  /** Carries along what a `by` has added. */
  carry(key: string, change: number): void;
}

/** A `by` under way. Any number share a property. */
export interface Rider extends Run {
  moves(key: string): boolean;
  /** What it has added to the property and will take away again, as a shake does. */
  loan(key: string): number;
}

/** Who is writing what, by the object that holds the property. Kept here, never on a target. */
export class Claims {
  /**
   * The first of a list through `sibling`: one entry serves a tween's x and y. Weak, so that an
   * entry can be emptied instead of deleted, which spares the table its rebuilds.
   */
  readonly owners: WeakMap<object, Owner | undefined> = new WeakMap();
  readonly riders: Map<object, Set<Rider>> = new Map();

  ownerOf(holder: object, key: string): Owner | undefined {
    let owner = this.owners.get(holder);
    while (owner && !owner.owns(key)) owner = owner.sibling;
    return owner;
  }

  /** Adds an owner, unless something else writes one of its keys or rides on the same object. */
  addIfFree(holder: object, owner: Owner, keys: readonly string[]): boolean {
    if (this.riders.size && this.riders.has(holder)) return false;
    const first = this.owners.get(holder);
    for (let other = first; other; other = other.sibling) {
      for (const key of keys) if (other.owns(key)) return false;
    }
    owner.sibling = first;
    this.owners.set(holder, owner);
    return true;
  }

  add(holder: object, owner: Owner): void {
    owner.sibling = this.owners.get(holder);
    this.owners.set(holder, owner);
  }

  remove(holder: object, owner: Owner): void {
    let other = this.owners.get(holder);
    if (other !== owner) {
      while (other && other.sibling !== owner) other = other.sibling;
      if (other) other.sibling = owner.sibling;
    } else this.owners.set(holder, owner.sibling);
    owner.sibling = undefined;
  }

  /**
   * Before `run` reads a property, lets the rest of its animation write it as of this instant,
   * so that the result does not depend on where the ticks fall. Returns the sum of the loans.
   */
  catchUp(run: Run, holder: object, key: string): number {
    const { host } = run.scope;
    const owner = this.ownerOf(holder, key);
    const riders = this.riders.size ? [...(this.riders.get(holder) ?? [])] : undefined;
    if (
      (owner !== run && owner?.scope.host === host) ||
      riders?.some((rider) => rider.scope.host === host && rider.moves(key))
    ) {
      run.scope.sync(SYNC);
    }
    return riders ? sumOfLoans(riders, key) : 0;
  }
}

export function sumOfLoans(riders: readonly Rider[], key: string): number {
  return riders.reduce((sum, rider) => sum + rider.loan(key), 0);
}
