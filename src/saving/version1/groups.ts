// Version 1's groups had no time of their own. Each now starts one, at 0, as the file is opened.

import { checkNumber, checkWhole, reject } from '../../errors.js';
import type { SavedClock, SavedGroup } from '../format.js';
import type { OldAnimation, OldGroup } from './file.js';

export class Groups {
  readonly saved: SavedGroup[] = [];
  /** For each, its speed times that of the groups around it; 0 if any of them is paused. */
  private readonly rates: number[] = [];
  private readonly stageUnits: number;

  constructor(stageUnits: number) {
    this.stageUnits = stageUnits;
  }

  add({ id, parent, paused, speed }: OldGroup): void {
    const outerRate = parent === null ? 1 : this.rateOf(parent);
    this.rates.push(paused ? 0 : checkNumber('speed', speed, 0) * outerRate);
    this.saved.push({ id: id ?? undefined, parent: parent ?? undefined, paused, speed });
  }

  /** The clock of an animation. The groups that it is in get theirs. */
  clockOf({ group, base, anchor }: OldAnimation): SavedClock {
    const { saved, stageUnits } = this;
    const clock = {
      units: checkNumber('base', base, 0),
      atStageUnits: checkWhole('anchor', anchor, 0),
    };
    if (group === null) return clock;
    // Adding 0 turns -0 into 0.
    const atGroupUnits = (anchor - stageUnits) * this.rateOf(group) + 0;
    for (let outer = saved[group]; outer && !outer.clock; outer = saved[outer.parent!]) {
      outer.clock = { units: 0, atStageUnits: stageUnits };
    }
    return { ...clock, atGroupUnits };
  }

  private rateOf(group: number): number {
    return this.rates[checkWhole('group', group)] ?? reject('group', 'a known group', group);
  }
}
