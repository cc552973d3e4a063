import type { AnimationContext, Scope } from './context.js';
import type { Mode } from './modes.js';
import { type LabelTime, type Opening, type PlayableAction, Run } from './run.js';
import type { Undone } from './undone.js';

/** A run around one other, whose scope it is. It passes everything through; a subclass says what differs. */
export abstract class Wrapper<Action extends PlayableAction, State>
  extends Run<State>
  implements Scope
{
  readonly action: Action;
  readonly animation: AnimationContext;
  readonly target: object;
  protected inner: Run;

  constructor(action: Action, scope: Scope, inner: PlayableAction, target: object = scope.target) {
    super(scope);
    this.action = action;
    this.animation = scope.animation;
    this.target = target;
    this.inner = inner.spawn(this);
  }

  override get isEndless(): boolean {
    return this.inner.isEndless;
  }

  get slope(): number | undefined {
    return this.scope.slope;
  }

  localTime(animationTime: number): number {
    return this.scope.localTime(animationTime);
  }

  catchUp(mode: Mode): void {
    this.scope.catchUp(mode);
  }

  override cross(forward: boolean, mode: Mode): Undone {
    return this.inner.cross(forward, mode);
  }

  override open(why: Opening): void {
    this.inner.open(why);
  }

  override settle(): boolean {
    return this.inner.settle();
  }

  override render(mode: Mode, isCatchUp: boolean): void {
    this.inner.render(mode, isCatchUp);
  }

  override stopLooping(): void {
    this.inner.stopLooping();
  }

  override passHolds(): boolean {
    return this.inner.passHolds();
  }

  override labels(): readonly LabelTime[] {
    return this.inner.labels();
  }

  override visit(visitor: (run: Run) => void): void {
    this.inner.visit(visitor);
    visitor(this);
  }
}
