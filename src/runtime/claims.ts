import type { Lane } from './lane.js';
import type { Lanes } from './lanes.js';
import { Property, SharedHolder } from './property.js';
import type { RowOwner } from './rows.js';
import { type Holder, KIND_COUNT, kindOf } from './sites.js';

/** A tween that has its properties to itself, and is no more than a row. */
export interface SoleWriter extends RowOwner {
  readonly form: { readonly keys: readonly string[] };
  readonly lane: Lane;
  isWriting(key: string): boolean;
  /** Stops being one: from now on it claims each of its properties like any other tween. */
  unfold(): void;
}

/** A running `ease` with riders in it. Between its samples, they lag behind the rest of the animation. */
export interface Laggard {
  lagsOn(animation: object, target: object, name: string): boolean;
}

// A sole writer is entered as a number: its row, the row's width and the kind of the holder. Unlike
// a reference, that keeps nothing alive, so the entry need not be removed when the tween ends.
const addressOf = (lane: Lane, row: number): number =>
  row * 1024 + (lane.width << 7) + lane.kindAt(row);
const kindIn = (address: number): number => address & (KIND_COUNT - 1);
const widthIn = (address: number): number => (address >> 7) & 7;
const rowIn = (address: number): number => Math.floor(address / 1024);

/** The address of an object's sole writer, or those of several, or else a record of each property. */
type Entry = number | readonly number[] | SharedHolder | undefined;

/** Each that joins is compared with all the others. */
const MAX_SOLE_WRITERS = 4;

const NO_WRITERS: readonly SoleWriter[] = [];
const NO_ADDRESSES: readonly number[] = [];

const isShared = (entry: Entry): entry is SharedHolder =>
  typeof entry === 'object' && !Array.isArray(entry);

const overlap = (a: SoleWriter, b: SoleWriter): boolean =>
  a.form.keys.some((key) => b.form.keys.includes(key));

/**
 * Who is writing what, by the object that holds the property. Kept here, never on a target.
 * It also knows which objects have ever been targets, because a second weak table for that would
 * make starting a tween a tenth slower.
 */
export class Claims {
  /** By the targets that they add to. Made by the first. */
  laggards: WeakMap<object, Set<Laggard>> | undefined = undefined;
  private readonly byHolder = new WeakMap<object, Entry>();
  /** The holders that have only been parts of a target, such as a sprite's `scale`. */
  private parts: WeakSet<object> | undefined = undefined;
  private readonly lanes: Lanes;

  constructor(lanes: Lanes) {
    this.lanes = lanes;
  }

  noteTarget(target: object): void {
    if (this.byHolder.has(target)) this.parts?.delete(target);
    else this.byHolder.set(target, NO_ADDRESSES);
  }

  hasBeenTarget(object: object): boolean {
    return this.byHolder.has(object) && !this.parts?.has(object);
  }

  /** A target is noted before anything writes to it, so a holder that is new here is a part. */
  private entryOf(holder: Holder): Entry {
    const entry = this.byHolder.get(holder);
    if (entry === undefined) (this.parts ??= new WeakSet()).add(holder);
    return entry;
  }

  /** Notes the target, and gives the writer a row in `lane` if that disturbs no rival. */
  claimTarget(writer: SoleWriter, target: Holder, lane: Lane): number | undefined {
    this.parts?.delete(target);
    return this.claimIfFree(writer, target, lane, this.byHolder.get(target));
  }

  /** The same for any holder, whose target has been noted. */
  claimHolder(writer: SoleWriter, holder: Holder, lane: Lane): number | undefined {
    return this.claimIfFree(writer, holder, lane, this.entryOf(holder));
  }

  /** Gives the writer a row in `lane`, unless another is writing its properties, or has unfolded. */
  claimAlone(writer: SoleWriter, holder: Holder, lane: Lane): number | undefined {
    const row = this.claimHolder(writer, holder, lane);
    if (row !== undefined) return row;
    // A rival that is not under way only gives its row up.
    for (const rival of this.writersIn(this.byHolder.get(holder), holder))
      if (overlap(writer, rival)) rival.unfold();
    return this.claimHolder(writer, holder, lane);
  }

  private claimIfFree(
    writer: SoleWriter,
    holder: Holder,
    lane: Lane,
    entry: Entry,
  ): number | undefined {
    if (isShared(entry) && entry.writerCount > 0) return undefined;
    const others = this.writersIn(entry, holder);
    if (others.length > 0) return this.joinOthers(writer, holder, lane, others);
    const row = lane.add(writer, holder, kindFrom(entry, holder));
    const address = addressOf(lane, row);
    // An object that is played again often gets the row that it has just given up.
    if (entry !== address) this.byHolder.set(holder, address);
    return row;
  }

  /** Such as a fade beside a move. */
  private joinOthers(
    writer: SoleWriter,
    holder: Holder,
    lane: Lane,
    others: readonly SoleWriter[],
  ): number | undefined {
    if (others.length === MAX_SOLE_WRITERS || others.some((other) => overlap(writer, other)))
      return undefined;
    const addresses = others.map(({ lane, row }) => {
      lane.noteCompany(row!);
      return addressOf(lane, row!);
    });
    const row = lane.add(writer, holder, kindIn(addresses[0]!));
    lane.noteCompany(row);
    this.byHolder.set(holder, [...addresses, addressOf(lane, row)]);
    return row;
  }

  /** A sole writer's row has been given another number. */
  noteMove(lane: Lane, oldRow: number, row: number): void {
    const holder = lane.holderAt(row)!;
    const address = addressOf(lane, row);
    const entry = this.byHolder.get(holder);
    const isOther = (other: number): boolean =>
      widthIn(other) !== lane.width || (rowIn(other) !== oldRow && rowIn(other) !== row);
    this.byHolder.set(holder, Array.isArray(entry) ? [...entry.filter(isOther), address] : address);
  }

  /** From now on the object is written property by property. */
  share(holder: Holder): SharedHolder {
    const entry = this.entryOf(holder);
    if (isShared(entry)) return entry;
    const shared = new SharedHolder(holder, kindFrom(entry, holder));
    this.byHolder.set(holder, shared);
    for (const writer of this.writersIn(entry, holder)) writer.unfold();
    return shared;
  }

  /** The record of a property, for one who is about to write it. */
  property(holder: Holder, key: string): Property {
    const shared = this.share(holder);
    let property = shared.properties.get(key);
    if (!property) shared.properties.set(key, (property = new Property(shared, key)));
    return property;
  }

  /** The record of a property, if anything may be writing it. */
  find(holder: Holder, key: string): Property | undefined {
    const entry = this.byHolder.get(holder);
    if (isShared(entry)) return entry.properties.get(key);
    for (const writer of this.writersIn(entry, holder))
      if (writer.isWriting(key)) return this.property(holder, key);
    return undefined;
  }

  /** Whether what the animation has added to a property, such as `scale.x`, may be that of another instant. */
  isLagging(animation: object, target: object, name: string): boolean {
    for (const laggard of this.laggards?.get(target) ?? [])
      if (laggard.lagsOn(animation, target, name)) return true;
    return false;
  }

  /** The sole writers of an entry that still have their rows. */
  private writersIn(entry: Entry, holder: Holder): readonly SoleWriter[] {
    if (typeof entry === 'number') {
      const writer = this.writerAt(entry, holder);
      return writer ? [writer] : NO_WRITERS;
    }
    if (entry === NO_ADDRESSES || !Array.isArray(entry)) return NO_WRITERS;
    const writers = [];
    for (const address of entry) {
      const writer = this.writerAt(address, holder);
      if (writer) writers.push(writer);
    }
    return writers;
  }

  private writerAt(address: number, holder: Holder): SoleWriter | undefined {
    const lane = this.lanes.ofWidth(widthIn(address));
    const row = rowIn(address);
    if (lane.holderAt(row) !== holder) return undefined;
    const writer = lane.ownerAt(row) as SoleWriter;
    // One that is unfolding has let go of its row, and has yet to hand it over.
    return writer.row === row ? writer : undefined;
  }
}

function kindFrom(entry: Entry, holder: Holder): number {
  if (entry === undefined || entry === NO_ADDRESSES) return kindOf(holder);
  if (typeof entry === 'number') return kindIn(entry);
  return isShared(entry) ? entry.kind : kindIn(entry[0]!);
}
