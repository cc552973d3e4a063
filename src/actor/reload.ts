// Giving an actor other moves while it plays.

import { fail } from '../errors.js';
import type { ActorCore } from './actor-core.js';
import { frameShown, moveTime } from './move-animation.js';
import { type Rule, type Rules, ruleNamed } from './moves.js';
import type { Request } from './request.js';

/** Throws if the target lacks what a move needs. `first` is one that is about to be entered. */
export function checkTarget(target: object, rules: Rules, first?: Rule): void {
  for (const { action, exit } of rules.values()) {
    action.check(target, action === first?.action);
    exit?.check(target, false);
  }
}

export function setRules(actor: ActorCore, rules: Rules): void {
  const { stage, cast, target } = actor;
  if (actor.state.disposed) fail('setMoves(): the actor has been disposed of.');
  if (stage.isWriting || stage.acting.animation || cast.isDeciding) {
    fail('setMoves() cannot run while moves play or change. Call it between ticks, or in onTick.');
  }
  const rest = ruleNamed(rules, 'setMoves(): rest', actor.state.rest.name);
  checkTarget(target, rules);
  actor.atOnce(() => {
    const state = actor.edit();
    const old = state.move;
    const move = old && rules.get(old.name);
    Object.assign(state, { rules, rest, restFailed: false, move: move ?? old });
    renewRequests(actor);
    if (move) carryOn(actor, old, move);
    else {
      actor.exit('cancelled');
      if (!state.entered && !state.disposed) actor.enterRest();
    }
  });
}

function carryOn(actor: ActorCore, old: Rule, move: Rule): void {
  const { state } = actor;
  const isSame = move.action === old.action && move.mirror === old.mirror;
  if (state.animation?.isLive && !isSame) actor.animateFrom(moveTime(state));
  // A box that now lies in the past must not count as one that the move has jumped over.
  else if (move !== old && move.boxes.size) actor.edit().boxesTriedTo = frameShown(state);
  // A move that has ended may no longer be `final`, and then another must follow.
  if (!state.entered && !move.final) {
    actor.edit().move = undefined;
    actor.cast.pending.add(actor);
  }
}

/** Turns what waits to the new moves of the same names, and refuses the rest. */
function renewRequests(actor: ActorCore): void {
  const state = actor.edit();
  const gone: Request[] = [];
  const renew = (request: Request): Request[] => {
    const move = state.rules.get(request.move.name);
    if (!move) gone.push(request);
    return move ? [{ ...request, move }] : [];
  };
  state.requests = state.requests.flatMap(renew);
  state.buffered &&= renew(state.buffered)[0];
  actor.refuseAll(gone, 'dropped');
}
