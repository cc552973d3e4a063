import type { Copy } from '../../runtime/copies.js';
import { HashSum, ROOT, pathToField, pathToItem } from '../hash-sum.js';
import type { Layout } from '../tracking/copy-table.js';
import { Listing } from '../tracking/listing.js';
import type { TrackedState } from '../tracking/state.js';
import { typeOf } from '../tracking/write.js';
import { Fingerprint, PossibleTarget } from './fingerprint.js';
import type { Mentions } from './mentions.js';
import type { TargetNumbers, Ticket } from './target-numbers.js';

/** The hash of one object's contents. It leaves out what a snapshot would, such as a function. */
class CopyHash extends Fingerprint {
  readonly copy: Copy;
  /** It refers to no object, and so holds in any layout. */
  isFlat = true;

  constructor(copy: Copy, listing: Listing) {
    super();
    this.copy = copy;
    const { kind, keys, values } = copy;
    if (kind !== 'object') this.addWords(ROOT, values.length, 0);
    for (let slot = 0; slot < values.length; slot++) {
      const path = kind === 'object' ? pathToField(ROOT, keys[slot]!) : pathToItem(ROOT, slot);
      const value = values[slot];
      if (Object(value) === value) this.addLink(path, value as object, listing);
      else if (value !== undefined && typeof value !== 'symbol') this.addPrimitive(path, value);
    }
  }

  private addLink(path: number, object: object, listing: Listing): void {
    this.isFlat = false;
    const index = listing.indexOf(object);
    if (index === undefined) this.add(path, new PossibleTarget(object));
    else this.addWords(path, index, 2);
  }
}

/** One tracked object, in the order of the listing. */
interface Item {
  /** Follows from its place in that order, its class, and a root's name. */
  readonly path: number;
  readonly ticket: Ticket;
  /** Its copy is at `index` in the state's roots if it is picked, and otherwise in its table. */
  readonly isPicked: boolean;
  readonly index: number;
  hash: CopyHash;
}

interface Plan {
  readonly listing: Listing;
  readonly items: readonly Item[];
}

/** From this many values on, looking a hash up is faster than making it. */
const LARGE = 16;

/** Hashes a stage's tracked data, and of that only the objects that have changed. */
export class TrackedHasher {
  private readonly plans = new WeakMap<Layout, Plan>();
  /** So a large table, such as a map's tiles, is not hashed again when the layout changes. */
  private readonly ofLargeCopies = new WeakMap<Copy, CopyHash>();
  private readonly numbers: TargetNumbers;

  constructor(numbers: TargetNumbers) {
    this.numbers = numbers;
  }

  hash(state: TrackedState, mentions: Mentions): HashSum {
    const { roots, copies } = state;
    if (!this.plans.has(copies.layout)) this.plans.set(copies.layout, this.planFor(state));
    const { listing, items } = this.plans.get(copies.layout)!;
    const sum = new HashSum();
    for (const item of items) {
      const copy = item.isPicked ? roots[item.index]!.copy : copies.list[item.index]!;
      if (item.hash.copy !== copy) item.hash = this.hashOf(copy, listing);
      sum.addSum(item.path, mentions.complete(item.hash));
      mentions.addIfPlayed(sum, ~item.path, item.ticket);
    }
    return sum;
  }

  private planFor(state: TrackedState): Plan {
    const listing = new Listing(state);
    const rootIndexes = new Map(state.roots.map(({ tracking }, index) => [tracking, index]));
    const items = listing.all.map(({ object, copy, tracking }, order): Item => {
      const isPicked = !!tracking?.picks;
      const isBuiltIn = copy.kind !== 'object' && copy.kind !== 'array';
      let path = pathToItem(isPicked ? ~ROOT : ROOT, order);
      if (isBuiltIn) path = pathToField(path, typeOf(object));
      if (tracking) path = pathToField(~path, tracking.name);
      return {
        path,
        ticket: this.numbers.ticketOf(object),
        isPicked,
        index: isPicked ? rootIndexes.get(tracking)! : state.copies.layout.get(object)!,
        hash: this.hashOf(copy, listing),
      };
    });
    return { listing, items };
  }

  private hashOf(copy: Copy, listing: Listing): CopyHash {
    if (copy.values.length < LARGE) return new CopyHash(copy, listing);
    const hash = this.ofLargeCopies.get(copy) ?? new CopyHash(copy, listing);
    if (hash.isFlat) this.ofLargeCopies.set(copy, hash);
    return hash;
  }
}
