// The state that features keep beside the animations: see `SavedPart`.

import { checkObject, fail } from '../errors.js';
import type { PartReader, PartWriter } from '../stage/saved-part.js';
import type { StageCore } from '../stage/stage-core.js';
import type { Position } from './position.js';

/** By the name of the part. */
export type PartStates = ReadonlyMap<string, unknown>;

export function saveParts({ savedParts }: StageCore): PartStates {
  const states = new Map<string, unknown>();
  for (const [name, part] of savedParts) states.set(name, part.save());
  return states;
}

export function loadParts({ savedParts }: StageCore, states: PartStates): void {
  for (const [name, part] of savedParts) part.load(states.get(name));
}

/** The name of the part that `track` keeps. */
export const TRACKED = 'tracked';

/**
 * In the order of their names, which unlike the order of first use is the same in every process.
 * Tracked data comes last, because it tells which of its objects the rest have as targets.
 */
export function writeParts(
  { savedParts }: StageCore,
  states: PartStates,
  writerFor: (name: string) => PartWriter,
): Record<string, unknown> {
  const written: Record<string, unknown> = {};
  const names = [...states.keys()].filter((name) => name !== TRACKED).sort();
  for (const name of states.has(TRACKED) ? [...names, TRACKED] : names) {
    const json = savedParts.get(name)!.write(states.get(name), writerFor(name));
    if (json !== undefined) written[name] = json;
  }
  return written;
}

/** All but the tracked data, which is read before anything else, since it names targets. */
export function readParts(
  { savedParts }: StageCore,
  section: Readonly<Record<string, unknown>>,
  reader: PartReader,
  position: Position,
): Map<string, unknown> {
  const states = new Map<string, unknown>();
  position.name = 'parts';
  for (const [name, json] of Object.entries(checkObject('it', section))) {
    if (name === TRACKED) continue;
    position.name = `parts.${name}`;
    const part = savedParts.get(name) ?? fail('the stage has none. Create them before restoring.');
    states.set(name, part.read(json, reader));
  }
  return states;
}
