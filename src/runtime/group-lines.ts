import { register } from './access.js';

/** A row's progress is 0 when its group's time is `origin`, and 1 after `span` more. */
export interface Line {
  readonly origin: number;
  readonly span: number;
  readonly groupSlot: number;
}

/** The slot of animations that are in no group, and go by the stage's own time. */
export const NO_GROUP_SLOT = 0;

// The numbers of a slot: a group's time, the stage's time at which that held, and its rate.
const GROUP_TIME = 0;
const STAGE_TIME = 1;
const RATE = 2;
const NUMBERS = 3;

/** Room for more slots than this is given back once none is in use. */
const SLOTS_KEPT = 256;

/** Puts a group's time in the register. `now` is the stage's. */
export function loadGroupTime(lines: Float64Array, slot: number, now: number): void {
  const at = slot * NUMBERS;
  register[0] = lines[at + GROUP_TIME]! + (now - lines[at + STAGE_TIME]!) * lines[at + RATE]!;
}

/** The times that rows go by. A change of a group's speed rewrites its slot, and none of its rows. */
export class GroupLines {
  numbers: Float64Array = Float64Array.of(0, 0, 1);
  private slotCount = 1;
  private freeSlots: number[] = [];

  takeSlot(): number {
    const slot = this.freeSlots.pop() ?? this.slotCount++;
    const { numbers } = this;
    if (slot * NUMBERS === numbers.length)
      (this.numbers = new Float64Array(numbers.length * 2)).set(numbers);
    return slot;
  }

  freeSlot(slot: number): void {
    this.freeSlots.push(slot);
    if (this.freeSlots.length < this.slotCount - 1 || this.slotCount < SLOTS_KEPT) return;
    this.numbers = this.numbers.slice(0, NUMBERS);
    this.slotCount = 1;
    this.freeSlots = [];
  }

  set(slot: number, groupTime: number, stageTime: number, rate: number): void {
    const at = slot * NUMBERS;
    this.numbers[at + GROUP_TIME] = groupTime;
    this.numbers[at + STAGE_TIME] = stageTime;
    this.numbers[at + RATE] = rate;
  }
}
