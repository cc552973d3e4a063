import {
  type Copy,
  addCopies,
  addInnerCopies,
  copyOf,
  dataKindOf,
  putBackCopy,
  sameItems,
} from '../../runtime/copies.js';
import { fail } from '../../errors.js';
import type { PartWriter, SavedPart } from '../../stage/saved-part.js';
import type { StageCore } from '../../stage/stage-core.js';
import { TRACKED } from '../parts.js';
import { CopyTable, hasSameLinks } from './copy-table.js';
import { copyPicked, putBackPicked } from './picked.js';
import type { Root, TrackedState, Tracking } from './state.js';
import { writeTracked } from './write.js';

/** Gives the stage the part, if it has none yet. */
export function trackedDataOf(stage: StageCore): TrackedData {
  if (!stage.savedParts.has(TRACKED)) stage.savedParts.set(TRACKED, new TrackedData(stage));
  return stage.savedParts.get(TRACKED) as TrackedData;
}

export function trackedObjectNamed(stage: StageCore, name: string): object | undefined {
  return (stage.savedParts.get(TRACKED) as TrackedData | undefined)?.byName.get(name)?.object;
}

/** The game's objects that a stage saves with itself. */
export class TrackedData implements SavedPart<TrackedState> {
  readonly byName: Map<string, Tracking> = new Map();
  /** The last that was saved or loaded. The next shares with it what has not changed. */
  private last: TrackedState | undefined = undefined;
  private readonly stage: StageCore;

  constructor(stage: StageCore) {
    this.stage = stage;
  }

  /** Returns a function that stops tracking. */
  add(name: string, object: object, picks: readonly string[] | undefined): () => void {
    const { byName, stage } = this;
    const rival = byName.get(name);
    if (rival && !rival.isLeftOver && !stage.isReleased(rival.object))
      fail(`track(): the name "${name}" is in use. Stop tracking the other object first.`);
    const tracking: Tracking = {
      name,
      object,
      picks,
      beganInTick: stage.isTicking,
      endedInTick: false,
      isLeftOver: false,
    };
    byName.set(name, tracking);
    return () => {
      tracking.endedInTick = stage.isTicking;
      if (byName.get(name) === tracking) byName.delete(name);
    };
  }

  save(): TrackedState {
    const { last } = this;
    return (this.last = (last && this.update(last)) ?? this.saveAnew());
  }

  private saveAnew(): TrackedState {
    const { byName, last } = this;
    const copies = new Map<object, Copy>();
    const roots: Root[] = [];
    for (const tracking of byName.values()) {
      const { name, object, picks } = tracking;
      if (this.stage.isReleased(object)) byName.delete(name);
      else if (picks) {
        const earlier = last?.roots[roots.length]?.copy;
        roots.push({ tracking, copy: copyPicked(object, picks, earlier) });
      } else {
        const copy = copyOf(object, dataKindOf(object) ?? 'object', last?.copies.get(object));
        copies.set(object, copy);
        roots.push({ tracking, copy });
      }
    }
    for (const { tracking, copy } of roots)
      if (tracking.picks) addCopies(copies, copy.values, last?.copies);
    addInnerCopies(copies, last?.copies);
    return { roots, copies: CopyTable.from(copies), isFromFile: false };
  }

  /** The present state in the layout of the last. Undefined if the names or the references have changed. */
  private update(last: TrackedState): TrackedState | undefined {
    const { byName, stage } = this;
    if (last.roots.length !== byName.size) return undefined;
    const roots: Root[] = [];
    for (const tracking of byName.values()) {
      const root = last.roots[roots.length]!;
      if (tracking !== root.tracking || stage.isReleased(tracking.object)) return undefined;
      const { object, picks } = tracking;
      const copy = picks ? copyPicked(object, picks, root.copy) : root.copy;
      if (copy !== root.copy && !hasSameLinks(copy, root.copy)) return undefined;
      roots.push(copy === root.copy ? root : { tracking, copy });
    }
    const copies = last.copies.updated();
    if (!copies) return undefined;
    if (copies === last.copies && sameItems(roots, last.roots)) return last;
    roots.forEach(({ tracking, copy: earlier }, index) => {
      const copy = tracking.picks ? earlier : copies.get(tracking.object)!;
      if (copy !== earlier) roots[index] = { tracking, copy };
    });
    return { roots, copies, isFromFile: false };
  }

  load(state: TrackedState | undefined): void {
    const roots = state?.roots ?? [];
    if (!state?.isFromFile) this.undoTicks(roots);
    for (const tracking of this.byName.values()) tracking.isLeftOver = true;
    if (!state) return;
    const waiting: (readonly unknown[])[] = [];
    const done = new Set<unknown>();
    for (const { tracking: saved, copy } of roots) {
      const present = this.byName.get(saved.name);
      if (present) present.isLeftOver = false;
      const tracking = state.isFromFile ? saved : present;
      if (!tracking) continue;
      if (!fits(tracking, saved) || !this.putBack(tracking.object, copy, !!tracking.picks))
        continue;
      if (!tracking.picks) done.add(tracking.object);
      waiting.push(copy.values);
    }
    this.loadInner(waiting, done, state.copies);
    this.last = state.isFromFile ? undefined : state;
  }

  /** What a tick did is taken back, as its animations are: a replay will do it again. */
  private undoTicks(roots: readonly Root[]): void {
    const { byName } = this;
    const saved = new Set(roots.map(({ tracking }) => tracking));
    for (const tracking of byName.values()) {
      if (!tracking.beganInTick || saved.has(tracking)) continue;
      tracking.endedInTick = true;
      byName.delete(tracking.name);
    }
    for (const tracking of saved)
      if (tracking.endedInTick && !byName.has(tracking.name)) byName.set(tracking.name, tracking);
  }

  /** Only what can be reached from a name that is still tracked. */
  private loadInner(waiting: (readonly unknown[])[], done: Set<unknown>, copies: CopyTable): void {
    for (let values; (values = waiting.pop());) {
      for (const value of values) {
        const copy = typeof value === 'object' && copies.get(value!);
        if (!copy || done.has(value)) continue;
        done.add(value);
        if (this.putBack(value!, copy, false)) waiting.push(copy.values);
      }
    }
  }

  /** False if the object has been released. A setter's error is reported as a callback's is. */
  private putBack(object: object, copy: Copy, isPicked: boolean): boolean {
    const { released, guard } = this.stage;
    if (released?.has(object)) return false;
    try {
      if (isPicked) putBackPicked(object, copy);
      else putBackCopy(object, copy);
    } catch (error) {
      guard.report(error);
    }
    return true;
  }

  write(state: TrackedState, writer: PartWriter): unknown {
    return state.roots.length > 0 ? writeTracked(state, writer) : undefined;
  }

  /** Tracked data names targets, so a `TrackedReader` reads it before the rest of the file. */
  read(): never {
    fail('tracked data cannot be read as other parts are.');
  }

  objectsIn({ roots, copies }: TrackedState): Iterable<object> {
    return [...roots.map(({ tracking }) => tracking.object), ...copies.layout.keys()];
  }
}

/** Whether what was saved under a name can be put into the object that has the name now. */
const fits = (present: Tracking, saved: Tracking): boolean =>
  present === saved ||
  (String(present.picks) === String(saved.picks) &&
    dataKindOf(present.object) === dataKindOf(saved.object));
