/** What became of a request: `pending` if it waits for the end of the tick. */
export type RequestResult = 'started' | 'buffered' | 'refused' | 'pending';

/** Why a request came to nothing. */
export type Refusal =
  /** The current move has a higher priority, or the same and an end. */
  | 'priority'
  /** It is the current move, and has no `restart`. */
  | 'playing'
  /** The current move is `final`. */
  | 'final'
  /** Its `onlyFrom` does not name the current move. */
  | 'onlyFrom'
  /** It was allowed, but another request of that tick won. */
  | 'outranked'
  /** Its `bufferFrames` ran out. */
  | 'expired'
  /** A newer request took its place in the buffer, or a forced one emptied that. */
  | 'replaced'
  /** It was waiting when its target was recycled, or when `setMoves` took its move away. */
  | 'dropped'
  | 'disposed';

/** What happened to which move, why, and on which frame. */
export interface ActorEvent<Name extends string, Reason> {
  readonly move: Name;
  readonly reason: Reason;
  /** The stage's frame when it happened. */
  readonly frame: number;
  /** True if the same event was already delivered on this frame, before a rollback. */
  readonly replayed: boolean;
}

/** What `actor.on` delivers. A buffered request is `refused` only when the buffer drops it. */
export interface ActorEvents<Name extends string = string> {
  enter: ActorEvent<Name, 'requested' | 'buffered' | 'followed'>;
  exit: ActorEvent<Name, 'finished' | 'interrupted' | 'cancelled' | 'failed' | 'disposed'>;
  refused: ActorEvent<Name, Refusal>;
}
