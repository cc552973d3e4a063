// Checks the voices and layers that a file holds. They are stored as they are: see docs/rig.md.

import { type Place, readChoice, readList } from '../../actions/format.js';
import { checkNumber, checkObject, checkString } from '../../errors.js';
import type { Ending, LayerState, Voice } from './voice.js';

export const fieldsOf = (what: string, json: unknown): Place => checkObject(what, json) as Place;

function readVoice(json: unknown): Voice {
  const { clips, period, time, rate, loops, root, fade, faded } = fieldsOf('A voice', json);
  return {
    clips: readList('clips', clips).map((entry) => {
      const { clip, weight, offset } = fieldsOf('A clip', entry);
      return {
        clip: checkString('clip', clip),
        weight: checkNumber('weight', weight, 0),
        offset: checkNumber('offset', offset),
      };
    }),
    period: checkNumber('period', period, 0),
    time: checkNumber('time', time),
    rate: checkNumber('rate', rate),
    loops: loops === true,
    root: root === undefined ? undefined : checkString('root', root),
    fade: checkNumber('fade', fade, 0),
    faded: checkNumber('faded', faded),
  };
}

export const readVoices = (json: unknown): Voice[] => readList('outgoing', json).map(readVoice);

function readEnding(json: unknown): Ending {
  const { cause, age, fadeOut } = fieldsOf('ending', json);
  return {
    cause: readChoice('cause', cause, ['finished', 'cancelled', 'looping']),
    age: checkNumber('ending.age', age),
    fadeOut: checkNumber('fadeOut', fadeOut, 0),
  };
}

export function readLayerState(json: unknown): LayerState {
  const { outgoing, voice, age, ending } = fieldsOf('A layer', json);
  return {
    outgoing: readVoices(outgoing),
    voice: readVoice(voice),
    age: checkNumber('age', age),
    ending: ending === undefined ? undefined : readEnding(ending),
  };
}
