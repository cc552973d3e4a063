import { flag } from '../actions/format.js';
import type { GroupCore } from '../stage/group-core.js';
import type { Pace } from '../stage/pace.js';
import { unlessOne, withoutMinusZero } from './compact.js';
import type { SavedGroup } from './format.js';

/** Lists groups as they are met, each after its parent. */
export class GroupWriter {
  readonly saved: SavedGroup[] = [];
  private readonly indexes = new Map<GroupCore, number>();
  private readonly paces: ReadonlyMap<GroupCore, Pace>;

  constructor(paces: ReadonlyMap<GroupCore, Pace>) {
    this.paces = paces;
  }

  /** In the order of their ids, which unlike the order of creation a restore keeps. */
  addNamed(groups: GroupCore[]): void {
    for (const group of groups.sort((a, b) => (a.id! < b.id! ? -1 : 1))) this.indexOf(group);
  }

  /** Its index, after listing it and the groups around it if they are new. */
  indexOf(inner: GroupCore): number {
    const { indexes } = this;
    const known = indexes.get(inner);
    if (known !== undefined) return known;
    const unlisted = [];
    for (let group: GroupCore | undefined = inner; group && !indexes.has(group);) {
      unlisted.push(group);
      group = group.parent;
    }
    for (const group of unlisted.reverse()) {
      const pace = this.paces.get(group);
      indexes.set(group, this.saved.length);
      this.saved.push({
        id: group.id,
        parent: group.parent && indexes.get(group.parent),
        paused: flag(group.settings.paused),
        speed: unlessOne(group.speed),
        clock: pace && { units: withoutMinusZero(pace.base), atStageUnits: pace.anchor },
      });
    }
    return indexes.get(inner)!;
  }
}
