import type { Phase } from '../runtime/leaf.js';
import type { ChannelSetState } from './channel-set.js';

/** Of `starts` and `inFull`, it has at most one: `starts` wherever they tell all. */
export interface TweenFields {
  readonly phase: Phase;
  readonly starts: readonly number[] | undefined;
  readonly inFull: ChannelSetState | undefined;
}

/** A plain tween that has ended is its starts alone, because tracks keep and compare so many. */
export type TweenState = TweenFields | readonly number[];

/** A plain tween that was loaded under way, and has yet to find out whether it can have a row again. */
export class Loaded<Action> {
  readonly action: Action;
  readonly starts: readonly number[];

  constructor(action: Action, starts: readonly number[]) {
    this.action = action;
    this.starts = starts;
  }
}

export const packState = (fields: TweenFields): TweenState =>
  fields.phase === 'ended' && fields.starts ? fields.starts : fields;

export const unpackState = (state: TweenState): TweenFields =>
  Array.isArray(state)
    ? { phase: 'ended', starts: state, inFull: undefined }
    : (state as TweenFields);
