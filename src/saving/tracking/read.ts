import { castOf } from '../../actor/actor-core.js';
import { checkString, fail, isObject, reject } from '../../errors.js';
import { type Copy, copyOf, dataKindOf } from '../../runtime/copies.js';
import type { Decoder } from '../decoder.js';
import { TAG } from '../json.js';
import { addressesIn } from '../outline.js';
import type { Position } from '../position.js';
import type { Setting } from '../setting.js';
import { CopyTable } from './copy-table.js';
import { FileObject, readFileObjects } from './file-objects.js';
import { keyAt, pathTo } from './listing.js';
import { copyPicked, innerHolders } from './picked.js';
import type { Root, TrackedState, Tracking } from './state.js';
import { trackedDataOf } from './tracked-data.js';
import { typeOf } from './write.js';

/**
 * Chooses the object that is to take each of a file's tracked objects: where it can, the one that is
 * in that place now, so that references to it stay good. It writes to none of them.
 */
export class TrackedReader {
  private all: readonly FileObject[] = [];
  private readonly trackings = new Map<FileObject, Tracking>();
  private readonly taken = new Set<unknown>();
  /** Those in several places, or held by a move. They choose after the rest, whose place is certain. */
  private readonly doubtful = new Set<FileObject>();
  private readonly held = new Set<unknown>();
  private readonly setting: Setting;
  private readonly position: Position;

  constructor(setting: Setting, position: Position) {
    this.setting = setting;
    this.position = position;
  }

  /** The file lists them breadth first, so each has its path from the first that refers to it. */
  private nameObjects(): void {
    for (const { path, copy, saved } of this.all) {
      if (path === undefined) fail('it has an object that nothing before it refers to.');
      const slots = copy.values.flatMap((value, slot) => (value instanceof FileObject ? slot : []));
      if (copy.kind === 'object') slots.sort((a, b) => (copy.keys[a]! < copy.keys[b]! ? -1 : 1));
      for (const slot of slots)
        (copy.values[slot] as FileObject).path ??= pathTo(path, keyAt(copy, slot), !!saved.picked);
    }
  }

  /** Tells the setting their names. Those that a move holds wait, since its actor may be spawned yet. */
  chooseObjects(json: unknown = []): void {
    const { setting, position } = this;
    this.all = readFileObjects(json, position);
    if (this.all.length === 0) return;
    position.name = 'parts.tracked';
    this.nameObjects();
    const actors = castOf(setting.stage)?.all() ?? [];
    for (const rules of new Set(actors.map((actor) => actor.rules)))
      for (const held of addressesIn(rules).keys()) this.held.add(held);
    const roots = this.all.filter(({ saved }) => saved.tracked !== undefined);
    for (const inFile of this.all) this.taken.add(setting.given(givenNameOf(inFile)));
    for (const root of roots) this.chooseRoot(root);
    for (const root of roots) this.chooseInside(root);
    this.chooseDoubtful((inFile) => !isHeld(inFile));
  }

  /** Call once the actors have been found. */
  chooseHeldObjects(): void {
    this.position.name = 'parts.tracked';
    this.chooseDoubtful(() => true);
  }

  private chooseDoubtful(isReady: (inFile: FileObject) => boolean): void {
    for (const inFile of this.doubtful) {
      if (inFile.object || !isReady(inFile)) continue;
      this.take(inFile, this.choose(inFile));
      this.chooseInside(inFile);
    }
  }

  private chooseRoot(root: FileObject): void {
    const { setting } = this;
    const name = root.path!;
    const { byName } = trackedDataOf(setting.stage);
    const object = byName.get(name)?.object ?? setting.find(givenNameOf(root) ?? name);
    const tracking = byName.get(name) ?? (object && untracked(name, object));
    if (!tracking) fail(`"${name}" is not tracked. Track it before restoring, or give a spawn.`);
    if (!tracking.picks && !hasKind(tracking.object, root))
      fail(`"${name}" was saved as another kind of object, or with another length.`);
    this.trackings.set(root, tracking);
    this.take(root, tracking.object);
    for (const [path, holder] of innerHolders(tracking.object, tracking.picks ?? []))
      setting.addName(pathTo(name, path, true), holder);
  }

  private chooseInside(outermost: FileObject): void {
    const waiting = [outermost];
    for (const outer of waiting) {
      const present = this.presentValues(outer);
      outer.copy.values.forEach((inner, slot) => {
        if (!(inner instanceof FileObject) || inner.object) return;
        inner.candidates.push(present(slot));
        if (inner.referrers > 1 || isHeld(inner)) this.doubtful.add(inner);
        else waiting.push(this.take(inner, this.choose(inner)));
      });
    }
  }

  /** Gives what the game's object now has in place of each of the file's values. */
  private presentValues(outer: FileObject): (slot: number) => unknown {
    const { kind, keys, values } = outer.copy;
    const object = outer.object!;
    const picks = this.picksOf(outer);
    if (picks)
      return (slot) =>
        copyPicked(object, picks.includes(keys[slot]!) ? [keys[slot]!] : []).values[0];
    if (kind === 'object')
      return (slot) =>
        Object.hasOwn(object, keys[slot]!) ? Reflect.get(object, keys[slot]!) : undefined;
    if (object instanceof Map)
      return (slot) => (slot % 2 ? object.get(values[slot - 1]) : undefined);
    const items = object instanceof Set ? [...object] : (object as unknown[]);
    return (slot) => items[slot];
  }

  /** If the file or the game has only some properties, the others are left alone. */
  private picksOf(inFile: FileObject): readonly string[] | undefined {
    const { saved, copy, object } = inFile;
    const picks = this.trackings.get(inFile)?.picks;
    if (picks) return picks.filter((key) => copy.keys.includes(key));
    return saved.picked ? copy.keys.filter((key) => Object.hasOwn(object!, key)) : undefined;
  }

  private choose(inFile: FileObject): object {
    const { setting } = this;
    const { saved, candidates, path } = inFile;
    const name = givenNameOf(inFile);
    const held = isHeld(inFile)
      ? setting.heldIfStill(saved.is as Record<string, unknown>)
      : undefined;
    if (dataKindOf(held) && hasKind(held as object, inFile)) return held as object;
    const chosen =
      setting.given(name ?? (saved.target ? path : undefined)) ??
      candidates.find((candidate) => this.canTake(inFile, candidate)) ??
      (saved.target ? setting.spawned(name ?? path!) : undefined) ??
      inFile.create();
    if (!isObject(chosen) || !hasKind(chosen, inFile))
      fail(`"${path}" was saved as another kind of object, or with another length.`);
    return chosen;
  }

  /** What is frozen or held by a move is a constant, which another's data must not overwrite. */
  private canTake(inFile: FileObject, candidate: unknown): boolean {
    if (!dataKindOf(candidate) || this.taken.has(candidate)) return false;
    const object = candidate as object;
    const isConstant = Object.isFrozen(object) || (this.held.has(object) && !inFile.saved.target);
    return !isConstant && !this.setting.stage.isReleased(object) && hasKind(object, inFile);
  }

  private take(inFile: FileObject, object: object): FileObject {
    inFile.object = object;
    this.taken.add(object);
    this.setting.addName(inFile.path!, object);
    const name = givenNameOf(inFile);
    if (name !== undefined) this.setting.addName(name, object);
    return inFile;
  }

  read(decoder: Decoder): TrackedState {
    const roots: Root[] = [];
    const copies = new Map<object, Copy>();
    this.position.each('parts.tracked', this.all, (inFile) => {
      const values = inFile.copy.values.map((json) => decodeValue(json, decoder, this.setting));
      const picks = this.picksOf(inFile);
      const object = inFile.object!;
      const saved = { ...inFile.copy, values };
      const copy = picks ? onlyPicked(saved, picks) : withWhatIsNotData(saved, object);
      if (!picks) copies.set(object, copy);
      const tracking = this.trackings.get(inFile);
      if (tracking) roots.push({ tracking: picks ? { ...tracking, picks } : tracking, copy });
    });
    return { roots, copies: CopyTable.from(copies), isFromFile: true };
  }
}

function givenNameOf({ saved: { is } }: FileObject): string | undefined {
  return isObject(is) && is[TAG] === 'target' ? checkString('name', is.name) : undefined;
}

const isHeld = ({ saved: { is, target } }: FileObject): boolean =>
  !target && isObject(is) && is[TAG] === 'held';

function hasKind(object: object, { copy, saved }: FileObject): boolean {
  if ((dataKindOf(object) ?? 'object') !== copy.kind) return false;
  if (copy.kind !== 'typedArray') return true;
  return typeOf(object) === saved.type && (object as unknown[]).length === copy.values.length;
}

/** A target that the game has given or spawned takes its data, even if the game does not track it. */
function untracked(name: string, object: object): Tracking {
  const flags = { beganInTick: false, endedInTick: false, isLeftOver: false };
  return { name, object, picks: undefined, ...flags };
}

function decodeValue(json: unknown, decoder: Decoder, setting: Setting): unknown {
  if (json instanceof FileObject) return json.object;
  if (isObject(json) && json[TAG] === 'held') return setting.heldIfStill(json);
  if (!isObject(json) || json[TAG] !== 'bigint') return decoder.decode(json);
  if (!/^-?\d{1,1000}$/.test(String(json.value))) reject('A bigint', 'decimal digits', json.value);
  return BigInt(json.value as string);
}

function onlyPicked({ keys, values }: Copy, picks: readonly string[]): Copy {
  return { kind: 'object', keys: picks, values: picks.map((key) => values[keys.indexOf(key)]) };
}

/** A file has no functions and no unnamed instances, so the object keeps those that it has. */
function withWhatIsNotData(saved: Copy, object: object): Copy {
  if (saved.kind !== 'object') return saved;
  const [keys, values] = [[...saved.keys], [...saved.values]];
  const present = copyOf(object, 'object');
  present.values.forEach((value, slot) => {
    const isData = Object(value) === value ? dataKindOf(value) : typeof value !== 'symbol';
    if (isData || keys.includes(present.keys[slot]!)) return;
    keys.splice(slot, 0, present.keys[slot]!);
    values.splice(slot, 0, value);
  });
  return { kind: 'object', keys, values };
}
