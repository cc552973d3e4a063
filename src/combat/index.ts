export { Arena, type Hit, type HitData, type MemberOptions } from './arena.js';
export { type BoxesFromOptions, boxesFrom } from './boxes-from.js';
export { type MovesSource, type ReadMovesOptions, readMoves } from './read-moves.js';
export type { Rect } from './rect.js';
