import type { Description } from '../description.js';
import type { ActionCore } from './action.js';
import { Parallel } from './parallel.js';
import type { PropertyAction } from './property-action.js';

/** One motion that moves some properties as `to` does and others as `by` does, as a jump may. */
export class Motion extends Parallel {
  declare readonly children: readonly PropertyAction[];
  readonly shorthand: Description;

  /** The parts are of one length, and name different properties. */
  constructor(parts: readonly PropertyAction[], shorthand: Description) {
    super(parts);
    this.shorthand = shorthand;
  }

  override get kind(): string {
    return this.shorthand.kind;
  }

  override reversed(): ActionCore {
    if (this.kind === 'reverse') return this.shorthand.action as ActionCore;
    const parts = this.children.map((part) => part.reversed() as PropertyAction);
    return new Motion(parts, { kind: 'reverse', action: this });
  }
}
