import type { Place, Places } from '../actions/format.js';
import { checkObject, isObject } from '../errors.js';
import { formatOf } from './kinds.js';

/** Turns runs' states into places and back, each by the format of its action. */
export function placesFor(isReleased: Places['isReleased']): Places {
  const places: Places = {
    isReleased,
    write: (action, state) => formatOf(action).writePlace(action, state, places),
    read: (action, place) =>
      formatOf(action).readPlace(
        action,
        isObject(place) ? place : (checkObject(`The place of a ${action.kind}`, place) as Place),
        places,
      ),
  };
  return places;
}
