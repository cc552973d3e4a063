import type { Lane } from './lane.js';
import type { Lanes } from './lanes.js';
import { Property, SharedHolder } from './property.js';
import type { RowOwner } from './rows.js';
import { type Holder, KIND_COUNT, kindOf } from './sites.js';

/** A tween that has an object to itself, and is no more than a row. */
export interface SoleWriter extends RowOwner {
  isWriting(key: string): boolean;
  /** Stops being one: from now on it claims each of its properties like any other tween. */
  unfold(): void;
}

/** A running `ease` with riders in it. Between its samples, they lag behind the rest of the animation. */
export interface Laggard {
  lagsOn(animation: object, target: object, key: string): boolean;
}

// A sole writer is entered as a number: its row, the row's width and the kind of the holder. Unlike
// a reference, that keeps nothing alive, so the entry need not be removed when the tween ends.
const addressOf = (lane: Lane, row: number): number =>
  row * 1024 + (lane.width << 7) + lane.kindAt(row);
const kindIn = (address: number): number => address & (KIND_COUNT - 1);
const widthIn = (address: number): number => (address >> 7) & 7;
const rowIn = (address: number): number => Math.floor(address / 1024);

/** Who is writing what, by the object that holds the property. Kept here, never on a target. */
export class Claims {
  /** By the targets that they add to. Made by the first. */
  laggards: WeakMap<object, Set<Laggard>> | undefined = undefined;
  private readonly byHolder = new WeakMap<object, number | SharedHolder>();
  private readonly lanes: Lanes;

  constructor(lanes: Lanes) {
    this.lanes = lanes;
  }

  /** Gives the writer a row in `lane`, unless something else is writing to the same object. */
  claimAlone(writer: SoleWriter, holder: Holder, lane: Lane): number | undefined {
    const row = this.claimIfFree(writer, holder, lane);
    if (row !== undefined) return row;
    // A rival that is not under way only gives its row up.
    this.soleWriterIn(this.byHolder.get(holder), holder)?.unfold();
    return this.claimIfFree(writer, holder, lane);
  }

  /** The same, but it disturbs no rival. */
  claimIfFree(writer: SoleWriter, holder: Holder, lane: Lane): number | undefined {
    const entry = this.byHolder.get(holder);
    if (typeof entry === 'object' ? entry.writerCount > 0 : this.soleWriterIn(entry, holder))
      return undefined;
    const row = lane.add(writer, holder, kindFrom(entry, holder));
    // An object that is played again often gets the row that it has just given up.
    if (entry !== addressOf(lane, row)) this.noteRow(lane, row);
    return row;
  }

  /** Enters the row of a sole writer. */
  noteRow(lane: Lane, row: number): void {
    this.byHolder.set(lane.holderAt(row)!, addressOf(lane, row));
  }

  /** From now on the object is written property by property. */
  share(holder: Holder): SharedHolder {
    const entry = this.byHolder.get(holder);
    if (typeof entry === 'object') return entry;
    const shared = new SharedHolder(holder, kindFrom(entry, holder));
    this.byHolder.set(holder, shared);
    return shared;
  }

  /** The record of a property, for one who is about to write it. */
  property(holder: Holder, key: string): Property {
    const entry = this.byHolder.get(holder);
    const sole = this.soleWriterIn(entry, holder);
    const shared = typeof entry === 'object' ? entry : this.share(holder);
    sole?.unfold();
    let property = shared.properties.get(key);
    if (!property) shared.properties.set(key, (property = new Property(shared, key)));
    return property;
  }

  /** The record of a property, if anything may be writing it. */
  find(holder: Holder, key: string): Property | undefined {
    const entry = this.byHolder.get(holder);
    if (typeof entry === 'object') return entry.properties.get(key);
    return this.soleWriterIn(entry, holder)?.isWriting(key)
      ? this.property(holder, key)
      : undefined;
  }

  /** Whether what the animation has added to a key of the target may be that of another instant. */
  isLagging(animation: object, target: object, key: string): boolean {
    for (const laggard of this.laggards?.get(target) ?? [])
      if (laggard.lagsOn(animation, target, key)) return true;
    return false;
  }

  private soleWriterIn(
    entry: number | SharedHolder | undefined,
    holder: Holder,
  ): SoleWriter | undefined {
    if (typeof entry !== 'number') return undefined;
    const lane = this.lanes.ofWidth(widthIn(entry));
    const row = rowIn(entry);
    return lane.holderAt(row) === holder ? (lane.ownerAt(row) as SoleWriter) : undefined;
  }
}

function kindFrom(entry: number | SharedHolder | undefined, holder: Holder): number {
  if (entry === undefined) return kindOf(holder);
  return typeof entry === 'number' ? kindIn(entry) : entry.kind;
}
