// A brawl as plain values, and back.
import { type ActorSave, loadActor, saveActor } from 'cueframe';
import type { Body, Brawl, Fighter } from '../brawler/brawl.js';

export interface ActorState {
  readonly actor: ActorSave;
  readonly body: Body;
}

const actorsOf = ({ fighters, bolts }: Brawl): Fighter[] => [...fighters, ...bolts.flat()];

export function saveState(brawl: Brawl): ActorState[] {
  return actorsOf(brawl).map((actor) => ({ actor: saveActor(actor), body: { ...actor.target } }));
}

export function loadState(brawl: Brawl, states: readonly ActorState[]): void {
  actorsOf(brawl).forEach((actor, index) => {
    const state = states[index]!;
    loadActor(actor, state.actor);
    // Second, because leaving one move and entering another may write to the body.
    Object.assign(actor.target, state.body);
  });
}
