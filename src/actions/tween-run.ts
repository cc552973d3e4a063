import type { Description } from '../description.js';
import { register } from '../runtime/access.js';
import type { AnimationContext, LaneName, Scope } from '../runtime/context.js';
import type { Lane } from '../runtime/lane.js';
import { lineFrom, lineOf } from '../runtime/line.js';
import type { Mode } from '../runtime/modes.js';
import { MAX_ROW_WIDTH, fitsLane } from '../runtime/row-layout.js';
import type { Opening, PlayableAction, RowStep, Run } from '../runtime/run.js';
import type { Holder } from '../runtime/sites.js';
import type { TweenAction } from './channel.js';
import { ChannelSet } from './channel-set.js';
import type { Form } from './form.js';
import { PropertyAction } from './property-action.js';
import { RowRun } from './row-run.js';
import { type Packing, SpentTween } from './spent-tween.js';
import { Loaded, type TweenState, packState, unpackState } from './tween-state.js';

export class Tween extends PropertyAction implements TweenAction {
  readonly starts: readonly unknown[] | undefined;
  readonly isPlain: boolean;

  constructor(
    form: Form,
    length: number,
    goals: readonly unknown[],
    starts?: readonly unknown[],
    shorthand?: Description,
  ) {
    super(form, length, goals, shorthand);
    this.starts = starts;
    let isPlain = form.kind === 'to' && form.hasOneHolder && goals.length <= MAX_ROW_WIDTH;
    for (let index = 0; isPlain && index < goals.length; index++) isPlain = fitsLane(goals[index]);
    this.isPlain = isPlain;
  }

  spawn(scope: Scope): Run {
    return new TweenRun(this, scope);
  }

  get inRow(): RowStep | undefined {
    // A track's forms outlive it, and the game's own easing may hold a target.
    const isCompiled = this.isPlain && this.form.easing.description !== undefined;
    return isCompiled ? { form: this.form, goals: this.values as number[] } : undefined;
  }

  /** Set if numbers can tell all of it. */
  get packing(): Packing | undefined {
    return this.isPlain && !this.shorthand ? PLAIN_PACKING : undefined;
  }

  protected reformed(form: Form, shorthand: Description): PropertyAction {
    return new Tween(form, this.length, this.values, this.starts, shorthand);
  }

  protected override needsNumber(index: number): boolean {
    return !this.starts && super.needsNumber(index);
  }
}

const PLAIN_PACKING: Packing = {
  remake: (form, length, goals) => new Tween(form, length, goals),
  valueIn: (end) => end as number,
  velocityIn: () => 0,
  endOf: (value) => value,
};

/**
 * A `to`, `from` or `fromTo`. A plain tween that has its properties to itself is only a row of a lane,
 * and a track rewrites that row for step after step. Any other, and a plain one as soon as
 * something disturbs it, hands all its work to a `ChannelSet`.
 */
export class TweenRun extends RowRun<TweenState> {
  /**
   * What its row does not say: its action until it has begun, then nothing, its channels once it has
   * unfolded, and what is left once they are all lost. It is one field because a game has so many
   * of these runs.
   */
  private beyondRow: Tween | Loaded<Tween> | ChannelSet | SpentTween | undefined;

  constructor(action: Tween, scope: Scope) {
    super(scope, action.form, action.length);
    this.beyondRow = action;
  }

  protected get inFull(): ChannelSet | undefined {
    const { beyondRow } = this;
    if (beyondRow === undefined) return undefined;
    if (beyondRow instanceof ChannelSet) return beyondRow;
    if (!(beyondRow instanceof Loaded)) return undefined;
    return (this.beyondRow = ChannelSet.fromStarts(this, beyondRow.action, beyondRow.starts));
  }

  get action(): Tween {
    const { beyondRow } = this;
    if (beyondRow) return beyondRow instanceof Tween ? beyondRow : (beyondRow.action as Tween);
    return new Tween(this.form, this.length, this.goalsInRow());
  }

  /** With its phase, `copyRow` gives all that `action` and `save` would. */
  get isOnlyARow(): boolean {
    return this.phase !== 'ended' && this.row !== undefined && this.beyondRow === undefined;
  }

  override get isAsNew(): boolean {
    return this.phase === 'waiting' && this.isOnlyARow;
  }

  /** It takes its row while its object is still in the caches, and so lets go of its action early. */
  override prepare(animation: AnimationContext): void {
    const { form } = this;
    const action = this.beyondRow as Tween;
    if (!action.isPlain || !form.isFlat) return super.prepare(animation);
    const { stage, target } = animation;
    const lane = stage.lanes.ofWidth(form.keys.length);
    this.row = stage.claims.claimTarget(this, target as Holder, lane);
    if (this.row === undefined) return;
    lane.setGoals(this.row, action.values as number[]);
    this.beyondRow = undefined;
  }

  override open(why: Opening): void {
    if (this.form.kind !== 'to' && this.phase === 'waiting') this.channelSet().open(why);
  }

  override get showsOpening(): boolean {
    return this.inFull?.opened === true;
  }

  // For the reason that `RowRun` has its own `ahead`.
  override cross(forward: boolean, mode: Mode): undefined {
    if (this.phase === 'running') {
      this.leave(forward, mode);
      this.phase = forward ? 'ended' : 'waiting';
    } else this.enter(forward);
  }

  override launch(animation: AnimationContext, base: number): boolean {
    const { form, row } = this;
    if (!this.isAsNew || form.kind !== 'to' || !form.isFlat) return super.launch(animation, base);
    const { clock, stage, target } = animation;
    const lane = stage.lanes.ofWidth(form.keys.length);
    // A track may have left it the row of a nested object.
    if (lane.holderAt(row!) !== target) return super.launch(animation, base);
    if (!this.readStarts(lane)) {
      if (this.phase === 'waiting') this.channelSet().enter(true);
      return false;
    }
    this.phase = 'running';
    // A getter may have changed its pace.
    if (animation.clock !== clock || animation.isWatched) return false;
    const line = lineFrom(animation, base, 1, this.length);
    if (line !== undefined) lane.move(row!, form.easing.curveId, line);
    return line !== undefined;
  }

  protected enter(forward: boolean): void {
    if (!this.inFull && (forward ? this.beginInRow() : this.resumeInRow())) this.phase = 'running';
    // A getter may have cancelled the animation.
    else if (!forward || this.phase === 'waiting') this.channelSet().enter(forward);
  }

  protected leave(forward: boolean, mode: Mode): void {
    if (this.row !== undefined) return this.leaveInRow(forward, mode);
    if (this.isSpent && forward) return;
    const inFull = this.channelSet();
    inFull.leave(forward, mode);
    if (!forward && !inFull.opened) this.beyondRow = this.action;
  }

  override settle(): boolean {
    if (this.phase !== 'running' || this.isSpent) return false;
    const { scope } = this;
    if (this.inFull || scope.animation.isWatched) return this.settleInFull();
    const line = lineOf(scope, this.length);
    if (line) this.lane.move(this.row!, this.form.easing.curveId, line);
    return line === undefined;
  }

  override leaveLane(): LaneName | undefined {
    if (this.inFull) return this.inFull.leaveLane();
    return this.row !== undefined && this.lane.stop(this.row) ? 'plain' : undefined;
  }

  override render(_mode: Mode, isCatchUp: boolean): void {
    if (this.phase !== 'running' || this.isSpent) return;
    if (isCatchUp) this.leaveLane();
    else if (this.inFull ? this.inFull.isAllOnLane : this.lane.isMoving(this.row!)) return;
    const inFull = this.channelSet();
    register[0] = this.length === 0 ? 0 : this.elapsed() / this.length;
    inFull.write(isCatchUp);
  }

  // As a row

  /** False if it is not plain, or if it cannot be a sole writer. */
  private beginInRow(): boolean {
    const { lane } = this;
    if (this.beyondRow !== undefined && !this.action.isPlain) return false;
    const holder = this.findHolder();
    if (this.phase !== 'waiting') return false;
    // Having kept its row, it has had its properties all along, and need not look for rivals.
    if (this.row === undefined || lane.holderAt(this.row) !== holder) this.claimRow(holder, lane);
    const { row } = this;
    if (row === undefined) return false;
    if (this.beyondRow !== undefined) lane.setGoals(row, this.action.values as number[]);
    if (!this.readStarts(lane)) return false;
    this.beyondRow = undefined;
    return true;
  }

  private claimRow(holder: Holder, lane: Lane): void {
    this.beyondRow ??= this.action;
    this.dropRow();
    this.row = this.scope.animation.stage.claims.claimAlone(this, holder, lane);
  }

  private resumeInRow(): boolean {
    const { animation, target } = this.scope;
    // Only channels can make up for a rider that lags.
    if (animation.stage.claims.laggards?.get(target)?.size) return false;
    const holder = this.findHolder();
    return this.row !== undefined && this.lane.holderAt(this.row) === holder;
  }

  private leaveInRow(forward: boolean, mode: Mode): void {
    const { lane } = this;
    lane.stop(this.row!);
    lane.writeEnds(this.row!, this.form.keys, forward);
    // A setter may have made it unfold.
    if (this.inFull && this.phase === 'running') this.leave(forward, mode);
  }

  // In full

  private channelSet(): ChannelSet {
    if (this.row !== undefined) this.unfold();
    const { beyondRow } = this;
    if (beyondRow instanceof SpentTween) return this.unpack(beyondRow);
    return this.inFull ?? (this.beyondRow = new ChannelSet(this, this.action));
  }

  private settleInFull(): boolean {
    const inFull = this.channelSet();
    if (inFull.settle()) return true;
    const { form, scope } = this;
    const { packing } = this.action;
    // A step of a longer action would gain little, since that action holds on to it.
    if (packing && form.isFlat && scope.animation.root === this)
      this.beyondRow = SpentTween.of(this, inFull, packing) ?? inFull;
    return false;
  }

  private get isSpent(): boolean {
    return this.beyondRow !== undefined && this.beyondRow instanceof SpentTween;
  }

  private unpack(spent: SpentTween): ChannelSet {
    const inFull = ChannelSet.load(this, spent.action, spent.stateAt(this.phase));
    this.beyondRow = inFull;
    inFull.attach();
    return inFull;
  }

  unfold(): void {
    // Its company unfolds with it.
    if (this.row === undefined) return;
    const { action, lane, holdsProperties, row } = this;
    const holder = lane.holderAt(row)!;
    this.beyondRow = this.unfolded(action);
    // A row that is moving goes on, so that unfolding cannot be seen from outside.
    const isMoving = lane.isMoving(row);
    if (isMoving) this.row = undefined;
    else this.dropRow();
    if (!holdsProperties) return;
    this.scope.animation.stage.claims.share(holder);
    const inFull = this.inFull!;
    inFull.findProperties(action.values.map(() => holder));
    inFull.claim(true);
    if (isMoving) inFull.adoptRow(row);
  }

  /** What takes the place of its row. */
  protected unfolded(action: Tween): Tween | ChannelSet {
    if (this.phase === 'waiting') return action;
    return ChannelSet.fromStarts(this, action, this.startsInRow());
  }

  // Its life

  override canRestart(action: PlayableAction): boolean {
    return action instanceof Tween;
  }

  override restart(action: PlayableAction): void {
    const { form, length } = action as Tween;
    if (!this.canKeepRowFor(form)) this.dropRow();
    this.inFull?.release();
    this.beyondRow = action as Tween;
    this.form = form;
    this.length = length;
    this.phase = 'waiting';
  }

  override restartInRow(form: object, numbers: readonly number[], at: number): boolean {
    if (!this.canKeepRowFor(form as Form)) return false;
    this.form = form as Form;
    this.beyondRow = undefined;
    this.length = Math.trunc(numbers[at]!);
    this.lane.copyGoals(this.row!, numbers, at + 1);
    this.phase = 'waiting';
    return true;
  }

  override attach(): void {
    const { beyondRow } = this;
    if (!(beyondRow instanceof Loaded && this.returnToRow(beyondRow))) this.inFull?.attach();
  }

  private returnToRow({ action, starts }: Loaded<Tween>): boolean {
    const { form, lane, scope } = this;
    const holder = form.holderAt(0, scope.target);
    for (let index = 0; index < starts.length; index++)
      if (!fitsLane(starts[index]) || !(form.keys[index]! in holder)) return false;
    this.row = scope.animation.stage.claims.claimHolder(this, holder, lane);
    if (this.row === undefined) return false;
    this.fillRow(starts, action.values as number[]);
    this.beyondRow = undefined;
    return true;
  }

  override cutShort(): void {
    this.inFull?.carriers.forEach((channel) => channel.noteLoans());
  }

  override resumeFromCut(): void {
    this.inFull?.carriers.forEach((channel) => channel.renewLoans());
  }

  override detach(): void {
    this.inFull?.release();
    this.dropRow();
    this.phase = 'ended';
  }

  override get sharesState(): boolean {
    return this.inFull?.isOnTurnLane === true;
  }

  save(): TweenState {
    const { phase, inFull, beyondRow } = this;
    if (beyondRow instanceof SpentTween)
      return { phase, starts: undefined, inFull: beyondRow.stateAt(phase) };
    let starts;
    if (inFull) starts = inFull.plainStarts();
    else if (phase !== 'waiting') starts = this.startsInRow();
    return packState({ phase, starts, inFull: starts ? undefined : inFull?.save() });
  }

  load(state: TweenState): void {
    const { phase, starts, inFull } = unpackState(state);
    this.phase = phase;
    if (starts && phase === 'running') this.beyondRow = new Loaded(this.action, starts);
    else if (starts) this.beyondRow = ChannelSet.fromStarts(this, this.action, starts);
    else if (inFull) this.beyondRow = ChannelSet.load(this, this.action, inFull);
  }

  override isIn(state: TweenState): boolean {
    if (this.inFull || this.phase === 'running') return super.isIn(state);
    if (Array.isArray(state))
      return this.phase === 'ended' && this.lane.startsAre(this.row!, state);
    const { phase, inFull } = unpackState(state);
    return this.phase === 'waiting' && phase === 'waiting' && !inFull;
  }
}
