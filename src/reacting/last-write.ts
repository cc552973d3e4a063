import type { Scope } from '../runtime/context.js';
import { hostOf } from '../runtime/host.js';
import type { AnimationCore } from '../stage/animation-core.js';
import type { StageCore } from '../stage/stage-core.js';
import { type LateWriter, lateWritersOf } from './late-writers.js';
import type { Following } from './leaders-first.js';
import type { Tether } from './tether.js';

/** Subtracting a shake's offset leaves a rounding error, relative to the value. */
const SAME_VALUE = 1e-9;

/**
 * A follower ends in its animation's turn, when its leader has yet to move. This makes its last
 * write again in the followers' phase, unless something else has moved the property since.
 */
export class LastWrite implements LateWriter, Following {
  readonly scope: Scope;
  readonly target: object;
  readonly leader: object;
  private readonly frame: number;
  private readonly gapLeft: number;
  private readonly writes: readonly { tether: Tether; value: number; loans: number }[];

  constructor({ scope, target, leader }: Following, tethers: readonly Tether[], gapLeft: number) {
    this.scope = scope;
    this.target = target;
    this.leader = leader;
    this.frame = this.stage.frame;
    this.gapLeft = gapLeft;
    // Read back, since a setter may keep something other than it was given.
    this.writes = tethers
      .filter(({ standing }) => standing === 'owner')
      .map((tether) => ({ tether, value: tether.read(), loans: tether.property.loans }));
  }

  private get stage(): StageCore {
    return this.scope.animation.stage as StageCore;
  }

  private get isWanted(): boolean {
    const { stage, target, leader } = this;
    const animation = this.scope.animation as AnimationCore;
    if (stage.isReleased(target) || stage.isReleased(leader)) return false;
    const goesOn = animation.isLive && !animation.halted && !hostOf(this.scope).hasLetGoOf(target);
    return stage.frame === this.frame && (goesOn || animation.state === 'finished');
  }

  writeLate(): void {
    lateWritersOf(this.scope).followers.remove(this);
    try {
      for (const { tether, value, loans } of this.writes)
        if (this.isWanted) this.repeat(tether, value, loans);
    } catch (error) {
      this.scope.animation.abort(error);
    }
  }

  private repeat(tether: Tether, value: number, loansThen: number): void {
    const { holder, key } = tether.property;
    const property = this.stage.claims.find(holder, key);
    property?.onTurnLane?.copyBack();
    const lentSince = (property?.loans ?? 0) - loansThen;
    const moved = Math.abs(tether.read() - lentSince - value);
    if (property?.owner || moved > SAME_VALUE * (1 + Math.abs(value))) return;
    tether.added += lentSince;
    tether.write(this.gapLeft);
  }
}
