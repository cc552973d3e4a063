import type { Calls } from '../actions/custom.js';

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
