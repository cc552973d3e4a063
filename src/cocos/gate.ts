/**
 * What an action does with the calls that a move reaches:
 *
 * - `fire`: plain play.
 * - `seek` and `undo`: it passes them in silence. `undo` is known to take time back.
 * - `retrace`: the same, over ground that an `ease` has played. It arms nothing again.
 * - `hold`: it stops short of them. Another step wants values, in play or in a seek, and only the
 *   next move can tell which.
 */
export type Calls = 'fire' | 'seek' | 'undo' | 'retrace' | 'hold';

/** What decides, during one move of an action, whether its calls and frame notices fire. */
export interface Gate {
  readonly calls: Calls;
  /** How often the play has been rewound. Each rewind arms again what lies ahead. */
  readonly rewinds: number;
  /** A call is being held back, so nothing may move past it. */
  holding: boolean;
}

/** The engine's own rule: everything fires, once per play. */
export const OPEN: Gate = { calls: 'fire', rewinds: 0, holding: false };

/** Not an argument, because it must pass through the `update` of users' subclasses. */
export let gate: Gate = OPEN;

/** Runs a move under a gate. Moves nest, since a callback may move another action. */
export function underGate(inner: Gate, move: () => void): void {
  const outer = gate;
  gate = inner;
  try {
    move();
  } finally {
    gate = outer;
  }
}

/** Asked by a call that is due. If true, it stays armed and the move ends in front of it. */
export function mustHold(): boolean {
  return (gate.holding ||= gate.calls === 'hold');
}
