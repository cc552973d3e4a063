// Where a sequence or a repeat stands, as it is stored.

import { checkObject, checkWhole, fail } from '../errors.js';
import { Note, Passes } from '../runtime/history.js';
import type { TrackAction } from '../runtime/track.js';
import type { TrackState } from '../runtime/track-run.js';
import type { ActionCore } from './action.js';
import { type Place, type Places, flag, readList, readTime, toSeconds } from './format.js';

export function writeTrackPlace(
  { track, times }: TrackAction,
  state: TrackState,
  places: Places,
): Place {
  const writeSteps = (last: Note): Place[] => {
    const states = [];
    for (let note: Note | undefined = last; note; note = note.earlier) states.push(note.state);
    return states
      .reverse()
      .map((step, index) => places.write(track.steps[index] as ActionCore, step));
  };
  const earlierPasses = [];
  for (let passes = state.passes; passes; passes = passes.earlier) {
    const { notes, count, forgotten } = passes;
    earlierPasses.push({ steps: writeSteps(notes), count, forgotten: flag(forgotten) });
  }
  return {
    steps: writeSteps(new Note(state.step, state.notes)),
    stepStart: toSeconds(state.start),
    earlierPasses: earlierPasses.length ? earlierPasses.reverse() : undefined,
    newlyRemembered: state.differingPasses || undefined,
    stopsAfter: state.times === times ? undefined : state.times,
  };
}

export function readTrackPlace(action: TrackAction, place: Place, places: Places): TrackState {
  const { track } = action;
  const stepCount = track.steps.length;
  const readSteps = (list: readonly unknown[], least: number): Note => {
    if (list.length < least || list.length > stepCount) {
      fail(`there are ${list.length} steps in a pass of ${stepCount}.`);
    }
    let note: Note | undefined;
    list.forEach((step, index) => {
      note = new Note(places.read(track.steps[index] as ActionCore, step), note);
    });
    return note!;
  };
  let passes: Passes | undefined;
  let pass = 0;
  for (const entry of readList('earlierPasses', place.earlierPasses ?? [])) {
    const { steps, count, forgotten } = checkObject('A pass', entry) as Place;
    const notes = readSteps(readList('steps', steps), stepCount);
    passes = new Passes(notes, checkWhole('count', count, 1), forgotten === true, passes);
    pass += passes.count;
  }
  const times =
    place.stopsAfter === undefined ? action.times : checkWhole('stopsAfter', place.stopsAfter);
  if (pass >= times) fail(`it has made ${pass} of ${times} passes, and cannot be in another.`);
  const steps = readList('steps', place.steps);
  const current = readSteps(steps, 1);
  return {
    index: steps.length - 1,
    start: readTime('stepStart', place.stepStart),
    pass,
    times,
    notes: current.earlier,
    passes,
    differingPasses: checkWhole('newlyRemembered', place.newlyRemembered ?? 0, 0),
    step: current.state,
  };
}
