// Stores small games as release 0.1.0 saves them, each with how it continues on that release:
// node test/saving/make-saved-games.js RELEASE/index.js
import { existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { argsOf, described as op, nameOf } from '../games/description.js';
import { firstDifference } from '../games/difference.js';
import { Game } from '../games/game.js';
import { readValues } from '../games/objects.js';
import { shortDice } from '../games/random-game.js';
import { addsBesideAStart, withCountedLoops, withExactLoops } from '../games/release-faults.js';
import { NEW_VALUES, SAVED_GAMES_FILE, expectedTraceOf, load, operationsOf } from './saved-game.js';
import { randomContinuation, randomOpening } from './saved-game-operations.js';
import { MISREADING_NAMES, misread } from './v1-misreadings.js';
import { traitsOf } from './v1-traits.js';

const GAMES = 300;
const SEEDS = 25_000;
/** A game is kept if it has a trait that fewer than this many of the kept ones have. */
const GAMES_PER_TRAIT = 8;
const MAX_CHARACTERS = 7000;
/** Enough for the tolerance that the continuations are checked with. */
const DIGITS = 11;

const [path] = process.argv.slice(2);
if (!path) {
  console.error('Usage: node test/saving/make-saved-games.js RELEASE/index.js');
  process.exit(2);
}
if (existsSync(SAVED_GAMES_FILE)) {
  console.error("v1.games.jsonl exists. It stands for players' saves, so it is never replaced.");
  process.exit(1);
}
const releaseUrl = pathToFileURL(resolve(path));
const release = await import(releaseUrl);
// Only the release's own hash makes it open a snapshot that has been altered.
const { digest } = await import(new URL('saving/format.js', releaseUrl));

function playOpening(cue, opening) {
  const game = new Game(cue);
  for (const operation of opening) game.observe(operation);
  game.reactions = [];
  game.findAnimations([...game.animations.keys()]);
  return game;
}

const playOn = (game, operations) => operations.map((operation) => game.observe(operation));

function changesBetween(before, after) {
  const differs = (key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]);
  return Object.fromEntries(Object.entries(after).filter(([key]) => differs(key)));
}

const rounded = (value) =>
  JSON.parse(JSON.stringify(value), (_, item) =>
    typeof item === 'number' ? Number(item.toPrecision(DIGITS)) : item,
  );

/** The release writes an animation with an `onUpdate` later in the tick than one without. */
function withOnUpdate(operation) {
  if (nameOf(operation) !== 'play') return operation;
  const [id, target, action, options] = argsOf(operation);
  return op.play(id, target, action, { ...options, onUpdate: true });
}

/** Whether the trace follows from the rules, and not from a fault or an accident of the release. */
function isSound(saved) {
  const { opening } = saved;
  const operations = operationsOf(saved);
  if (addsBesideAStart([...opening, ...operations])) return false;
  const withoutUpdates = (seen) => ({
    ...seen,
    log: seen.log.filter(([kind]) => kind !== 'update'),
  });
  const updating = playOpening(release, opening.map(withOnUpdate));
  const traces = [
    playOn(load(release, saved), operations),
    playOn(load(release, saved, load(release, saved).snapshot()), operations),
    playOn(playOpening(withExactLoops(release), opening), operations),
    playOn(playOpening(release, withCountedLoops(opening)), withCountedLoops(operations)),
    playOn(updating, operations.map(withOnUpdate)).map(withoutUpdates),
  ];
  return traces.every((trace) => !firstDifference(expectedTraceOf(saved), trace));
}

/** Undefined if it is too long to store. */
function savedGame(seed, d, opening, game, snapshot) {
  const released = [...game.released];
  const ids = [...game.animations.keys()];
  let before = readValues(game.objects);
  const values = changesBetween(NEW_VALUES, before);
  const continuation = randomContinuation(d, ids, [...game.actors.keys()]).map((operation) => {
    const seen = game.observe(operation);
    const changes = changesBetween({ ...before, log: [] }, seen);
    before = seen;
    return [operation, rounded(changes)];
  });
  const text = JSON.stringify({ seed, opening, released, values, ids, snapshot, continuation });
  return text.length > MAX_CHARACTERS ? undefined : JSON.parse(text);
}

function showsMisreading(saved, name) {
  const altered = misread(saved.snapshot, name);
  for (const section of Object.keys(altered.digests))
    altered.digests[section] = digest(altered[section]);
  const trace = playOn(load(release, saved, altered), operationsOf(saved));
  return !!firstDifference(expectedTraceOf(saved), trace);
}

/** The game of this seed and its traits, if it has a scarce one and is fit to keep. */
function candidate(seed, isScarce) {
  const d = shortDice('saved game', seed);
  const opening = randomOpening(d);
  const game = playOpening(release, opening);
  const snapshot = JSON.parse(game.snapshot());
  const held = [...traitsOf(snapshot)];
  const suspects = MISREADING_NAMES.filter((name) => isScarce(name) && misread(snapshot, name));
  if (!snapshot.animations.length || ![...held, ...suspects].some(isScarce)) return undefined;
  const saved = savedGame(seed, d, opening, game, snapshot);
  if (!saved) return undefined;
  const traits = [...held, ...suspects.filter((name) => showsMisreading(saved, name))];
  return traits.some(isScarce) && isSound(saved) ? { saved, traits } : undefined;
}

const games = [];
const counts = new Map();
const countOf = (trait) => counts.get(trait) ?? 0;

function count({ traits }, change) {
  for (const trait of traits) counts.set(trait, countOf(trait) + change);
}

for (let seed = 0; seed < SEEDS; seed++) {
  try {
    const found = candidate(seed, (trait) => countOf(trait) < GAMES_PER_TRAIT);
    if (!found) continue;
    games.push(found);
    count(found, 1);
  } catch (error) {
    // The release refuses to save some games, and to open a few that it has saved.
    if (!(error instanceof release.CueframeError)) throw error;
  }
}

// The rarest trait of a game says how much it would be missed.
const rarity = ({ traits }) => Math.min(...traits.map(countOf));
while (games.length > GAMES) {
  const spare = games.reduce((most, game) => (rarity(game) > rarity(most) ? game : most));
  games.splice(games.indexOf(spare), 1);
  count(spare, -1);
}

writeFileSync(SAVED_GAMES_FILE, games.map(({ saved }) => `${JSON.stringify(saved)}\n`).join(''));
console.log(`${games.length} games. How many have each trait, or show each misreading:`);
for (const trait of new Set([...MISREADING_NAMES, ...[...counts.keys()].sort()]))
  console.log(trait, countOf(trait));
