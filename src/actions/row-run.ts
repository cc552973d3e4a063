import type { KnownCurve } from '../easing/curves.js';
import type { SoleWriter } from '../runtime/claims.js';
import type { Scope } from '../runtime/context.js';
import type { Lane } from '../runtime/lane.js';
import { Leaf, keyAhead, keyBehind } from '../runtime/leaf.js';
import type { Holder } from '../runtime/sites.js';
import type { Form } from './form.js';

/** The half of a tween that keeps its row in a lane. `TweenRun` decides when a row will do. */
export abstract class RowRun<State> extends Leaf<State> implements SoleWriter {
  row: number | undefined;
  form: Form;

  constructor(scope: Scope, form: Form, length: number) {
    super(scope, length);
    this.row = undefined;
    this.form = form;
  }

  abstract unfold(): void;

  // `Leaf` has these two as well, but a JavaScript engine can tune its copies to no one kind of run.

  override get ahead(): number {
    return keyAhead(this.phase, this.length);
  }

  override get behind(): number {
    return keyBehind(this.phase, this.length);
  }

  get lane(): Lane {
    return this.scope.animation.stage.lanes.ofWidth(this.form.keys.length);
  }

  protected findHolder(): Holder {
    const { form, scope } = this;
    return form.isFlat ? (scope.target as Holder) : form.holderAt(0, scope.target);
  }

  /** False if a property holds no number that fits, or if a getter has cost it the row. */
  protected readStarts(lane: Lane): boolean {
    const { form, row } = this;
    return lane.readStarts(row!, form.keys, form.sitesOn(lane.kindAt(row!)));
  }

  protected fillRow(starts: readonly number[], goals: readonly number[]): void {
    const { lane } = this;
    const row = this.row!;
    lane.setGoals(row, goals);
    lane.setStarts(row, starts, this.form.sitesOn(lane.kindAt(row)));
  }

  protected startsInRow(): number[] {
    const { lane } = this;
    const starts = new Array<number>(lane.width);
    for (let index = 0; index < lane.width; index++) starts[index] = lane.startAt(this.row!, index);
    return starts;
  }

  protected goalsInRow(): number[] {
    const { lane } = this;
    const goals = new Array<number>(lane.width);
    for (let index = 0; index < lane.width; index++) goals[index] = lane.goalAt(this.row!, index);
    return goals;
  }

  /** Copies a start and a goal for each property. */
  copyRow(into: Float64Array, at: number): void {
    this.lane.copyValues(this.row!, into, at);
  }

  protected canKeepRowFor(form: Form): boolean {
    const { row } = this;
    if (row === undefined || form.keys.length !== this.form.keys.length) return false;
    return form === this.form || !this.lane.hasCompany(row);
  }

  protected dropRow(): void {
    if (this.row !== undefined) this.lane.remove(this.row);
    this.row = undefined;
  }

  override get isWorthKeeping(): boolean {
    return this.row !== undefined;
  }

  // What its lane and the claims ask of it

  keyAt(index: number): string {
    return this.form.keys[index]!;
  }

  get easing(): KnownCurve {
    return this.form.easing;
  }

  isWriting(key: string): boolean {
    return this.holdsProperties && this.form.keys.includes(key);
  }

  protected get holdsProperties(): boolean {
    return this.phase === 'running';
  }

  rowMoved(oldRow: number): void {
    this.scope.animation.stage.claims.noteMove(this.lane, oldRow, this.row!);
  }

  giveUpRow(): void {
    this.unfold();
  }

  abort(error: unknown): void {
    this.scope.animation.abort(error);
  }
}
