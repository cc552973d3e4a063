import { checkObject, didYouMean, fail } from '../errors.js';

/** Refuses an object that has any other field than these, which is most often a misspelling. */
export function checkFields<Given>(what: string, given: Given, fields: string[]): Given {
  for (const field of Object.keys(checkObject(what, given as object))) {
    if (!fields.includes(field))
      fail(`${what} has no field "${field}".${didYouMean(field, fields)}`);
  }
  return given;
}
