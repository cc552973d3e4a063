export type { TraceEntry, TraceKind } from './entry.js';
export { type Trace, type TraceOptions, record } from './trace.js';
export type { Rewind } from './rewinding/tape.js';
export { type Timeline, type TimelineOptions, mountTimeline } from './timeline.js';

// The types of other entry points that these name.
export type * from '../stage/public-types.js';
