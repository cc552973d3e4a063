import { type Checkpoint, type Stage, checkpoint, rollback } from 'cueframe';

const FRAMES_PER_SAVE = 2;
const MOST_SAVES = 120;

interface Saved {
  readonly stage: Checkpoint;
  readonly copies: readonly object[];
}

/** The last few seconds of a stage, and of the plain objects that it moves. */
export class History {
  private saves: Saved[] = [];
  private readonly stage: Stage;
  private readonly objects: readonly object[];

  constructor(stage: Stage, objects: readonly object[]) {
    this.stage = stage;
    this.objects = objects;
    this.record();
  }

  get firstFrame(): number {
    return this.saves[0]!.stage.frame;
  }

  get lastFrame(): number {
    return this.saves.at(-1)?.stage.frame ?? -Infinity;
  }

  record(): void {
    const { stage, saves } = this;
    if (stage.frame < this.lastFrame + FRAMES_PER_SAVE) return;
    const copies = this.objects.map((object) => ({ ...object }));
    if (saves.push({ stage: checkpoint(stage), copies }) > MOST_SAVES) saves.shift();
  }

  goTo(frame: number): void {
    const saved = this.saves.findLast(({ stage }) => stage.frame <= frame) ?? this.saves[0]!;
    rollback(this.stage, saved.stage);
    this.objects.forEach((object, index) => Object.assign(object, saved.copies[index]));
  }

  /** Playing on after a rewind abandons what had come next. */
  dropFuture(): void {
    if (this.lastFrame > this.stage.frame)
      this.saves = this.saves.filter(({ stage }) => stage.frame <= this.stage.frame);
  }
}
