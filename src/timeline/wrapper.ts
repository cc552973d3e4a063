import { type Host, type Mode, type Opening, type Plan, Run, type Scope } from './run.js';

/** A run around one other. It passes everything through; a subclass says what differs. */
export abstract class Wrapper<A extends Plan> extends Run<A> implements Scope {
  readonly host: Host;
  readonly target: object;
  protected inner: Run;

  constructor(action: A, scope: Scope, inner: Plan, target: object = scope.target) {
    super(action, scope);
    this.host = scope.host;
    this.target = target;
    this.inner = inner.spawn(this);
  }

  get slope(): number {
    return this.scope.slope;
  }

  innerTime(hostTime: number): number {
    return this.scope.innerTime(hostTime);
  }

  sync(mode: Mode): void {
    this.scope.sync(mode);
  }

  override cross(forward: boolean, mode: Mode): void {
    this.inner.cross(forward, mode);
  }

  override open(why: Opening): void {
    this.inner.open(why);
  }

  override settle(): boolean {
    return this.inner.settle();
  }

  override render(mode: Mode): void {
    this.inner.render(mode);
  }

  override stopLooping(): void {
    this.inner.stopLooping();
  }

  override visit(visitor: (run: Run) => void): void {
    this.inner.visit(visitor);
    visitor(this);
  }

  override save(): unknown {
    return this.inner.save();
  }

  override load(state: unknown): void {
    this.inner.load(state);
  }
}
