import { Lane } from './lane.js';

/** The most properties in one row. */
export const MAX_ROW_WIDTH = 8;

/** The slot of animations that are in no group, and go by the stage's own time. */
export const NO_GROUP_SLOT = 0;

/** A stage's lanes, one for each width of row, and the times that their rows go by. */
export class Lanes {
  private readonly byWidth: Lane[] = [];
  /** The same lanes, without the gaps. */
  private readonly inUse: Lane[] = [];
  /**
   * Three numbers for each slot: a group's time, the stage's time at which that held, and its
   * rate. So a change of a group's speed rewrites three numbers, and none of its rows.
   */
  private groupLines = new Float64Array(3);
  private slotCount = 1;
  private readonly freeSlots: number[] = [];

  private readonly report: (error: unknown) => void;

  constructor(report: (error: unknown) => void) {
    this.report = report;
  }

  ofWidth(width: number): Lane {
    return this.byWidth[width] ?? this.addLane(width);
  }

  private addLane(width: number): Lane {
    const lane = (this.byWidth[width] = new Lane(width, this.report));
    this.inUse.push(lane);
    this.inUse.sort((a, b) => a.width - b.width);
    return lane;
  }

  /** How many rows the next `render` will write. */
  get movingCount(): number {
    return this.inUse.reduce((sum, lane) => sum + lane.movingCount, 0);
  }

  render(now: number): void {
    const { inUse } = this;
    for (let index = 0; index < inUse.length; index++) inUse[index]!.render(now, this.groupLines);
  }

  takeGroupSlot(): number {
    const slot = this.freeSlots.pop() ?? this.slotCount++;
    const lines = this.groupLines;
    if (slot * 3 === lines.length)
      (this.groupLines = new Float64Array(lines.length * 2)).set(lines);
    return slot;
  }

  freeGroupSlot(slot: number): void {
    this.freeSlots.push(slot);
  }

  setGroupLine(slot: number, groupTime: number, stageTime: number, rate: number): void {
    this.groupLines[slot * 3] = groupTime;
    this.groupLines[slot * 3 + 1] = stageTime;
    this.groupLines[slot * 3 + 2] = rate;
  }
}
