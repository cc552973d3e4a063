// Who may interrupt whom. Nothing here changes anything.

import type { ActorEvents, Refusal } from './events.js';
import { framesRun } from './move-animation.js';
import type { Rule } from './moves.js';
import { within } from './ranges.js';
import { type Request, plainRequest } from './request.js';
import { type ActorState, NONE } from './state.js';

type State = Readonly<ActorState>;

export interface Decision {
  /** What to enter, if anything. */
  readonly winner: Request | undefined;
  readonly reason: ActorEvents['enter']['reason'];
  /** The requests that were not granted, the best first. */
  readonly losers: readonly { readonly request: Request; readonly refusal: Refusal }[];
}

/** Picks the best allowed request, or else what follows a move that has ended. */
export function decide(
  state: State,
  requests: readonly Request[],
  buffered: Request | undefined,
  tickLength: number,
): Decision {
  const byPrecedence = (a: Request, b: Request): number => precedence(a, b, tickLength);
  const judged = [...requests]
    .sort(byPrecedence)
    .map((request) => ({ request, refusal: refusalOf(state, request) }));
  const allowed = judged.filter(({ refusal }) => !refusal).map(({ request }) => request);
  if (buffered && !refusalOf(state, buffered)) allowed.push(buffered);
  const winner = allowed.sort(byPrecedence)[0] ?? following(state, judged, buffered);

  const granted = judged.find(({ request }) => request === winner);
  const losers = judged
    .filter((other) => other !== granted)
    .map(({ request, refusal }) => ({ request, refusal: refusal ?? 'outranked' }));
  if (granted) return { winner, reason: 'requested', losers };
  return { winner, reason: winner === buffered ? 'buffered' : 'followed', losers };
}

/** Below 0 if `a` wins. No two requests that differ tie, so the order of asking does not count. */
function precedence(a: Request, b: Request, tickLength: number): number {
  const lengthOf = ({ move, frames }: Request): number =>
    frames === undefined ? move.action.length : frames * tickLength;
  return (
    Number(b.force) - Number(a.force) ||
    b.move.priority - a.move.priority ||
    a.move.rank - b.move.rank ||
    (lengthOf(a) === lengthOf(b) ? 0 : lengthOf(b) - lengthOf(a)) ||
    a.startFrame - b.startFrame ||
    Number(b.frames !== undefined) - Number(a.frames !== undefined)
  );
}

/** A request for the move that would follow anyway is granted, with its options. */
function following(
  state: State,
  judged: readonly { readonly request: Request }[],
  buffered: Request | undefined,
): Request | undefined {
  const move = isOver(state) ? followerOf(state) : undefined;
  if (!move) return undefined;
  const asked = judged.find(({ request }) => request.move === move)?.request;
  return asked ?? (buffered?.move === move ? buffered : plainRequest(move));
}

/** A play of a move, as a request is judged against it. */
interface Obstacle {
  readonly move: Rule;
  readonly frame: number;
  readonly flags: readonly string[];
  readonly isEndless: boolean;
}

const presentPlay = (state: State): Obstacle => ({
  move: state.move!,
  frame: framesRun(state),
  flags: state.flags,
  isEndless: isPlayEndless(state),
});

const freshPlay = (move: Rule): Obstacle => ({
  move,
  frame: 0,
  flags: NONE,
  isEndless: move.action.isEndless,
});

/** Why the request would not be allowed now, if it would not. */
export function refusalOf(state: State, { move, force }: Request): Refusal | undefined {
  if (state.disposed) return 'disposed';
  if (force) return undefined;
  if (!isOver(state)) return refusalOver(presentPlay(state), move, state.rest);

  const follower = followerOf(state);
  if (!follower) return move.onlyFrom && 'onlyFrom';
  const refusal = refusalOver(freshPlay(follower), move, state.rest);
  const isFromEndingMove =
    state.animation?.state === 'finished' && move.onlyFrom?.includes(state.move!.name);
  return refusal && isFromEndingMove ? refusalOver(presentPlay(state), move, state.rest) : refusal;
}

function refusalOver(obstacle: Obstacle, move: Rule, rest: Rule): Refusal | undefined {
  const against = obstacle.move;
  if (against.final) return 'final';
  if (!mayComeFrom(move, against)) return move === against ? 'playing' : 'onlyFrom';
  if (cancels(obstacle, move)) return undefined;
  if (move === against) return move.restart ? undefined : 'playing';
  if (against === rest || against.interruptible) return undefined;
  if (move.priority > against.priority) return undefined;
  return move.priority === against.priority && obstacle.isEndless ? undefined : 'priority';
}

function cancels({ move, frame, flags }: Obstacle, { name }: Rule): boolean {
  return (
    within(move.cancelInto.get(name), frame) ||
    flags.some((flag) => within(move.cancelOn.get(flag)?.get(name), frame))
  );
}

const mayComeFrom = ({ onlyFrom }: Rule, { name }: Rule): boolean =>
  onlyFrom?.includes(name) ?? true;

/** Whether a request that lost to `winner` is worth trying again, now that the decision is carried out. */
export function canBuffer(state: State, { move }: Request, winner: Request | undefined): boolean {
  if (move.bufferFrames === 0 || state.move?.final || state.disposed) return false;
  // A move that has just started, or that loops, gains nothing from being asked for again.
  if (move === winner?.move || (move === state.move && isPlayEndless(state))) return false;
  return !winner || (!winner.force && mayComeFrom(move, winner.move));
}

/** Why the request in the buffer must leave it, if it must, now that a decision has entered this. */
export function whyDropped(
  { buffered, bufferFramesLeft }: State,
  entered: Request | undefined,
): Refusal | undefined {
  if (entered?.force) return 'replaced';
  if (entered && !mayComeFrom(buffered!.move, entered.move)) return 'onlyFrom';
  return bufferFramesLeft <= 0 ? 'expired' : undefined;
}

/** Its run is asked, since a `defer` may have made an endless action. */
const isPlayEndless = ({ animation }: State): boolean =>
  !!animation?.isLive && animation.root.isEndless;

/** Whether the move has ended, and another is to follow. */
function isOver({ animation, move, disposed }: State): boolean {
  return !animation?.isLive && !move?.final && !disposed;
}

function followerOf({ move, animation, restFailed, rules, rest }: State): Rule | undefined {
  const next = animation?.state === 'finished' ? move!.next : undefined;
  const follower = next === undefined ? rest : rules.get(next);
  const isRestFailing = move === rest && (animation?.state ?? 'failed') === 'failed';
  return follower === rest && (restFailed || isRestFailing) ? undefined : follower;
}
