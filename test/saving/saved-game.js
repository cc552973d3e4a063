// A saved game is a snapshot, all that the game itself would keep beside it, and what must follow:
//
//   opening       the operations that led up to it. Loading repeats only those that make actors
//   released      the targets that had been destroyed
//   values        the targets' values, where they differ from those of a new game
//   ids           the animations that can be found after the restore
//   snapshot      as the release wrote it
//   continuation  pairs of an operation and the changes that can be seen after it
import { readFileSync } from 'node:fs';
import { described, nameOf } from '../games/description.js';
import { Game } from '../games/game.js';
import { newObjects, readValues, writeValues } from '../games/objects.js';

export const SAVED_GAMES_FILE = new URL('fixtures/v1.games.jsonl', import.meta.url);
export const NEW_VALUES = readValues(newObjects());

export function readSavedGames() {
  const lines = readFileSync(SAVED_GAMES_FILE, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** Loads it into a new stage, from its own snapshot or from one that stands for it. */
export function load(cue, saved, json = JSON.stringify(saved.snapshot)) {
  const game = new Game(cue);
  const actors = saved.opening.filter((operation) => nameOf(operation) === 'actor');
  for (const operation of actors) game.observe(operation);
  for (const name of saved.released) game.observe(described.release(name));
  writeValues(game.objects, { ...NEW_VALUES, ...saved.values });
  game.restore(json);
  game.findAnimations(saved.ids);
  return game;
}

export const operationsOf = (saved) => saved.continuation.map(([operation]) => operation);

export function expectedTraceOf(saved) {
  let seen = { ...NEW_VALUES, ...saved.values };
  return saved.continuation.map(([, changes]) => (seen = { ...seen, log: [], ...changes }));
}
