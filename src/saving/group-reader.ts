import { checkNumber, checkObject, checkString, checkWhole, fail, reject } from '../errors.js';
import { GroupCore } from '../stage/group-core.js';
import { Pace, type PaceSettings } from '../stage/pace.js';
import type { StageCore } from '../stage/stage-core.js';
import type { SavedGroup } from './format.js';
import type { Position } from './position.js';

/** Reads a snapshot's groups, and changes nothing until `putBack`. */
export class GroupReader {
  /** Of the groups that have animations. */
  readonly paces: Map<GroupCore, Pace> = new Map();
  private readonly groups: { group: GroupCore; id: string | undefined; settings: PaceSettings }[] =
    [];
  private readonly adopted = new Map<SavedGroup, GroupCore>();
  private readonly ids = new Set<string>();
  private readonly stage: StageCore;

  constructor(stage: StageCore) {
    this.stage = stage;
  }

  read(
    groups: readonly SavedGroup[],
    position: Position,
    ofActors: ReadonlyMap<number, GroupCore>,
  ): void {
    position.each('groups', groups, (saved, index) =>
      this.adopt(saved, groups, ofActors.get(index)),
    );
    position.each('groups', groups, (saved) => this.add(saved));
  }

  at(index: number | undefined): GroupCore | undefined {
    if (index === undefined) return undefined;
    return (
      this.groups[checkWhole('group', index)]?.group ?? reject('group', 'a known group', index)
    );
  }

  /** Groups and animations share their ids. */
  claimId(id: string | undefined): string | undefined {
    if (id === undefined) return undefined;
    if (this.ids.has(checkString('id', id))) fail(`the id "${id}" is used twice.`);
    this.ids.add(id);
    return id;
  }

  /** Every group that the file does not have goes back to its defaults. */
  putBack(): void {
    const { settingsLog, roster } = this.stage;
    settingsLog.era = {};
    for (const { group, id, settings } of this.groups) {
      group.store(settings.paused, settings.speed, false);
      if (id !== undefined) roster.named.set(id, group);
    }
  }

  /** A group that the game has already made, by its id or for an actor, stays the same object, as do those around it. */
  private adopt(
    saved: SavedGroup,
    all: readonly SavedGroup[],
    ofActor: GroupCore | undefined,
  ): void {
    const named = this.stage.roster.named.get(saved.id!);
    let known = named instanceof GroupCore ? named : ofActor;
    for (let inner: SavedGroup | undefined = saved; known; known = known.parent) {
      const outer: SavedGroup | undefined = all[inner!.parent!];
      const matches = inner!.id === known.id && !outer === !known.parent;
      if (!matches || (this.adopted.get(inner!) ?? known) !== known) {
        const what = saved.id === undefined ? "an actor's group" : `the group "${saved.id}"`;
        fail(`the stage has ${what} inside other groups.`);
      }
      if (this.adopted.has(inner!)) return;
      this.adopted.set(inner!, known);
      inner = outer;
    }
  }

  private add(saved: SavedGroup): void {
    const parent = this.at(saved.parent);
    const id = this.claimId(saved.id);
    const group = this.adopted.get(saved) ?? new GroupCore(this.stage, parent, id);
    const settings = {
      paused: saved.paused === true,
      speed: checkNumber('speed', saved.speed ?? 1, 0),
    };
    this.groups.push({ group, id, settings });
    if (saved.clock === undefined) return;
    const { units, atStageUnits } = checkObject('clock', saved.clock);
    const outer = parent && this.paceOf(parent);
    const anchor = checkWhole('clock.atStageUnits', atStageUnits, 0);
    this.paces.set(group, Pace.of(settings, outer, checkNumber('clock.units', units), anchor));
  }

  paceOf(group: GroupCore): Pace {
    return this.paces.get(group) ?? fail('a group that has animations must have a clock.');
  }
}
