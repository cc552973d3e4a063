// Who may interrupt whom. Nothing here changes anything.

import type { ActorEvents, Refusal } from './events.js';
import { type Rule, type Rules, within } from './moves.js';
import type { ActorState } from './state.js';

/** An actor at the moment of a decision. */
export interface Situation {
  readonly state: Readonly<ActorState>;
  readonly rules: Rules;
  readonly rest: Rule;
  /** How many frames its move has run. */
  framesRun(): number;
}

export interface Decision {
  /** The move to enter, if any. */
  readonly winner: Rule | undefined;
  readonly reason: ActorEvents['enter']['reason'];
  /** The requests that were not granted, the best first. */
  readonly losers: readonly { readonly move: Rule; readonly refusal: Refusal }[];
}

const byPrecedence = (a: Rule, b: Rule): number => b.priority - a.priority || a.rank - b.rank;

/** Picks the best allowed request, or else what follows a move that has ended. */
export function decide(
  actor: Situation,
  requests: readonly Rule[],
  buffered: Rule | undefined,
): Decision {
  const judged = [...requests]
    .sort(byPrecedence)
    .map((move) => ({ move, refusal: refusalOf(actor, move) }));
  const allowed = judged.filter(({ refusal }) => !refusal).map(({ move }) => move);
  if (buffered && !refusalOf(actor, buffered)) allowed.push(buffered);
  const winner =
    allowed.sort(byPrecedence)[0] ?? (isOver(actor.state) ? followerOf(actor) : undefined);

  const granted = judged.find(({ move }) => move === winner);
  const losers = judged
    .filter((request) => request !== granted)
    .map(({ move, refusal }) => ({ move, refusal: refusal ?? 'outranked' }));
  if (granted) return { winner, reason: 'requested', losers };
  return { winner, reason: winner === buffered ? 'buffered' : 'followed', losers };
}

/** Why the move would not be allowed now, if it would not. */
export function refusalOf(actor: Situation, move: Rule): Refusal | undefined {
  const { state, rest } = actor;
  if (state.disposed) return 'disposed';
  const over = isOver(state);
  const against = over ? followerOf(actor) : state.move;
  if (!against) return undefined;
  if (against.final) return 'final';
  if (within(against.cancelInto.get(move.name), over ? 0 : actor.framesRun())) return undefined;
  if (move === against) return move.restart ? undefined : 'playing';
  if (against === rest || move.priority > against.priority) return undefined;
  return move.priority === against.priority && against.action.length === Infinity
    ? undefined
    : 'priority';
}

/** Whether a request that lost to `winner` is worth trying again, now that the decision is carried out. */
export function canBuffer(
  state: Readonly<ActorState>,
  move: Rule,
  winner: Rule | undefined,
): boolean {
  // A move that has just started, or that loops, gains nothing from being asked for again.
  const isRedundant = move === winner || (move === state.move && move.action.length === Infinity);
  return move.bufferFrames > 0 && !isRedundant && !state.move?.final && !state.disposed;
}

/** Whether the move has ended, and another is to follow. */
function isOver({ animation, move, disposed }: Readonly<ActorState>): boolean {
  return !animation?.isLive && !move?.final && !disposed;
}

function followerOf({ state, rules, rest }: Situation): Rule | undefined {
  const { move, animation, restFailed } = state;
  const next = animation?.state === 'finished' ? move!.next : undefined;
  const follower = next === undefined ? rest : rules.get(next);
  const isRestFailing = move === rest && (animation?.state ?? 'failed') === 'failed';
  return follower === rest && (restFailed || isRestFailing) ? undefined : follower;
}
