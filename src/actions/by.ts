import { type Easing, easingFunction } from '../easing/named.js';
import { checkNumber, fail } from '../errors.js';
import { toUnits } from '../time.js';
import type { Rider } from '../timeline/claims.js';
import { ENDED, Leaf, RUNNING } from '../timeline/leaf.js';
import { type Run, SYNC, type Scope } from '../timeline/run.js';
import type { Action } from './action.js';
import { Blend } from './blend.js';
import { type Holder, Part } from './part.js';
import type { Props, TargetOf } from './prop-types.js';
import { fromProps } from './props.js';

export class By extends Part {
  spawn(scope: Scope): Run {
    return new ByRun(this, scope);
  }
}

/** Adds, on each tick, only what has changed since the last: so it stacks with anything. */
export class ByRun extends Leaf<Part> implements Rider {
  protected holder: Holder | undefined = undefined;
  /** For each key, the whole change, and the part of it added so far. */
  private changes: readonly (number | Blend)[] = [];
  protected added: number[] = [];

  moves(key: string): boolean {
    return this.action.form.keys.includes(key);
  }

  loan(_key: string): number {
    return 0;
  }

  protected enter(forward: boolean): void {
    const { action, scope, phase } = this;
    if (forward) {
      this.changes = action.form.keys.map((key, index) => {
        if (typeof action.given(index) === 'function') scope.sync(SYNC);
        const change = action.resolve(action.given(index), scope.target, key);
        const adds = !(change instanceof Blend) || typeof change.goal === 'number';
        return adds ? change : fail(`${action.label(key)}: use this value with to().`);
      });
      this.added = this.changes.map(() => 0);
    }
    // A function of the target may have cancelled the animation.
    if (this.phase !== phase) return;
    this.phase = RUNNING;
    this.attach();
  }

  protected leave(forward: boolean): void {
    this.advanceTo(+forward);
    this.detach(false);
  }

  override settle(): boolean {
    return this.phase === RUNNING;
  }

  override render(): void {
    const { length } = this.action;
    if (this.phase === RUNNING && length) this.advanceTo(this.elapsed() / length);
  }

  private advanceTo(progress: number): void {
    const { keys, backwards } = this.action.form;
    const eased = this.action.eased(backwards ? 1 - progress : progress);
    for (let index = 0; index < keys.length && this.phase === RUNNING; index++) {
      const change = this.changes[index]!;
      this.addUpTo(index, portion(change, eased) - (backwards ? portion(change, 1) : 0));
    }
  }

  protected addUpTo(index: number, total: number): void {
    const change = total - this.added[index]!;
    if (!change && total === total) return;
    const key = this.action.form.keys[index]!;
    this.added[index] = total;
    this.store(key, this.action.read(this.holder!, key) + change, change);
  }

  protected store(key: string, value: number, change: number): void {
    if (!Number.isFinite(value)) checkNumber(this.action.label(key), value);
    this.holder![key] = value;
    this.scope.host.world.claims.ownerOf(this.holder!, key)?.carry(key, change);
  }

  override attach(): void {
    if (this.phase !== RUNNING) return;
    const { riders } = this.scope.host.world.claims;
    const holder = (this.holder = this.action.holderIn(this.scope.target));
    riders.set(holder, (riders.get(holder) ?? new Set<Rider>()).add(this));
  }

  override detach(_ending: boolean): void {
    const { riders } = this.scope.host.world.claims;
    const others = riders.get(this.holder!);
    if (others?.delete(this) && !others.size) riders.delete(this.holder!);
    this.phase = ENDED;
  }

  override save(): unknown[] {
    return [this.phase, this.changes, [...this.added]];
  }

  override load(state: unknown): void {
    const [phase, changes, added] = state as [number, number[], number[]];
    this.phase = phase;
    this.changes = changes;
    this.added = [...added];
  }
}

function portion(change: number | Blend, eased: number): number {
  if (typeof change === 'number') return change * eased;
  return change.mix(0, change.goal, eased, 0) as number;
}

/** Adds `props` to whatever the properties hold, so it stacks with animations and game code. */
export function by<P extends object>(
  props: P & Props<P>,
  duration: number,
  easing?: Easing,
): Action<TargetOf<P>> {
  return fromProps(By, 'by', props, toUnits('by(): duration', duration), easingFunction(easing));
}
