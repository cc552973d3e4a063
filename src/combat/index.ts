export { Arena, type Hit, type HitData, type MemberOptions } from './arena.js';
export { type BoxesFromOptions, boxesFrom } from './boxes-from.js';
export { type MovesSource, type ReadMovesOptions, readMoves } from './read-moves.js';
export type { Rect } from './rect.js';

// The types of other entry points that these name.
export type * from '../stage/public-types.js';
export type * from '../sheets/types.js';
export type { Clip, ClipEvent } from '../actions/flipbook.js';
export type { Actor, ActorOptions } from '../actor/actor.js';
export type { Box, Boxes } from '../actor/boxes.js';
export type { ActorEvent, ActorEvents, Refusal, RequestResult } from '../actor/events.js';
export type { Move, MoveData } from '../actor/moves.js';
export type { FrameRange } from '../actor/ranges.js';
export type { MoveOptions } from '../actor/request.js';
