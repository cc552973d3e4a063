import { GroupLines } from './group-lines.js';
import { Lane } from './lane.js';
import { TurnLane } from './turn-lane.js';

/** A run that could be on the turn lane, or is, if the rest of its animation allows. */
export interface Applicant {
  /** A cleanup may have run since it applied, so it looks again at whether it can. */
  enterTurnLane(): void;
  leaveTurnLane(): void;
}

/** A stage's lanes, one for each width of row, and the times that their rows go by. */
export class Lanes {
  readonly groupLines: GroupLines = new GroupLines();
  readonly turnLane: TurnLane;
  /** Those of the animation that is settling. */
  private readonly applicants: (Applicant | undefined)[] = [];
  applicantCount = 0;
  private readonly byWidth: Lane[] = [];
  /** The same lanes, without the gaps. */
  private readonly inUse: Lane[] = [];
  private readonly report: (error: unknown) => void;

  constructor(report: (error: unknown) => void) {
    this.report = report;
    this.turnLane = new TurnLane(report);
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

  apply(applicant: Applicant): void {
    this.applicants[this.applicantCount++] = applicant;
  }

  answerApplicants(areAdmitted: boolean): void {
    const { applicants, applicantCount } = this;
    this.applicantCount = 0;
    for (let index = 0; index < applicantCount; index++) {
      const applicant = applicants[index]!;
      applicants[index] = undefined;
      if (areAdmitted) applicant.enterTurnLane();
      else applicant.leaveTurnLane();
    }
  }

  /** How many rows the next `render` will write. */
  get movingCount(): number {
    return this.inUse.reduce((sum, lane) => sum + lane.movingCount, this.turnLane.movingCount);
  }

  /** Writes what is due before the last turn of the animation with this order, unless interrupted. */
  renderBefore(order: number, now: number): boolean {
    return this.turnLane.renderBefore(order, now, this.groupLines.numbers);
  }

  /** Writes the plain rows, after all turns. */
  render(now: number): void {
    const { inUse } = this;
    this.turnLane.endTick();
    for (let index = 0; index < inUse.length; index++)
      inUse[index]!.render(now, this.groupLines.numbers);
  }
}
