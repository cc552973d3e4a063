// Reads and writes numbers through their sites: see sites.ts. The cases look alike, but each is
// tuned on its own, and their differing keys stop a minifier from merging them.

import { type Holder, siteKeys } from './sites.js';

/**
 * The number on its way in or out. As an argument or a result it would be boxed, which is garbage.
 * With a buffer of its own it never moves, so compiled code can use its address.
 */
export const register: Float64Array = new Float64Array(new ArrayBuffer(8));

// The compiler takes a module's own constants into its code, but loads a shared one at each use.
const passing = register;
const keys = siteKeys;

function keep(held: unknown): void {
  passing[0] = typeof held === 'number' ? held : NaN;
}

/** Reads a property into the register. Anything but a number reads as NaN. */
export function loadNumber(holder: Holder, key: string, site: number): void {
  // prettier-ignore
  switch (site) {
    case 2: return keep(holder[keys.site2]);
    case 3: return keep(holder[keys.site3]);
    case 4: return keep(holder[keys.site4]);
    case 5: return keep(holder[keys.site5]);
    case 6: return keep(holder[keys.site6]);
    case 7: return keep(holder[keys.site7]);
    case 8: return keep(holder[keys.site8]);
    case 9: return keep(holder[keys.site9]);
    case 10: return keep(holder[keys.site10]);
    case 11: return keep(holder[keys.site11]);
    case 12: return keep(holder[keys.site12]);
    case 13: return keep(holder[keys.site13]);
    case 14: return keep(holder[keys.site14]);
    case 15: return keep(holder[keys.site15]);
    case 16: return keep(holder[keys.site16]);
    case 17: return keep(holder[keys.site17]);
    case 18: return keep(holder[keys.site18]);
    case 19: return keep(holder[keys.site19]);
    case 20: return keep(holder[keys.site20]);
    case 21: return keep(holder[keys.site21]);
    case 22: return keep(holder[keys.site22]);
    case 23: return keep(holder[keys.site23]);
    case 24: return keep(holder[keys.site24]);
    case 25: return keep(holder[keys.site25]);
    case 26: return keep(holder[keys.site26]);
    case 27: return keep(holder[keys.site27]);
    case 28: return keep(holder[keys.site28]);
    case 29: return keep(holder[keys.site29]);
    case 30: return keep(holder[keys.site30]);
    case 31: return keep(holder[keys.site31]);
    case 32: return keep(holder[keys.site32]);
    case 33: return keep(holder[keys.site33]);
    case 34: return keep(holder[keys.site34]);
    case 35: return keep(holder[keys.site35]);
    case 36: return keep(holder[keys.site36]);
    case 37: return keep(holder[keys.site37]);
    case 38: return keep(holder[keys.site38]);
    case 39: return keep(holder[keys.site39]);
    case 40: return keep(holder[keys.site40]);
    case 41: return keep(holder[keys.site41]);
    case 42: return keep(holder[keys.site42]);
    case 43: return keep(holder[keys.site43]);
    case 44: return keep(holder[keys.site44]);
    case 45: return keep(holder[keys.site45]);
    case 46: return keep(holder[keys.site46]);
    case 47: return keep(holder[keys.site47]);
    case 48: return keep(holder[keys.site48]);
    case 49: return keep(holder[keys.site49]);
    case 50: return keep(holder[keys.site50]);
    case 51: return keep(holder[keys.site51]);
    case 52: return keep(holder[keys.site52]);
    case 53: return keep(holder[keys.site53]);
    case 54: return keep(holder[keys.site54]);
    case 55: return keep(holder[keys.site55]);
    case 56: return keep(holder[keys.site56]);
    case 57: return keep(holder[keys.site57]);
    case 58: return keep(holder[keys.site58]);
    case 59: return keep(holder[keys.site59]);
    case 60: return keep(holder[keys.site60]);
    case 61: return keep(holder[keys.site61]);
    case 62: return keep(holder[keys.site62]);
    case 63: return keep(holder[keys.site63]);
    default: return keep(holder[key]);
  }
}

/** Writes the register to a property. */
export function storeNumber(holder: Holder, key: string, site: number): void {
  const value = passing[0]!;
  // prettier-ignore
  switch (site) {
    case 2: holder[keys.site2] = value; return;
    case 3: holder[keys.site3] = value; return;
    case 4: holder[keys.site4] = value; return;
    case 5: holder[keys.site5] = value; return;
    case 6: holder[keys.site6] = value; return;
    case 7: holder[keys.site7] = value; return;
    case 8: holder[keys.site8] = value; return;
    case 9: holder[keys.site9] = value; return;
    case 10: holder[keys.site10] = value; return;
    case 11: holder[keys.site11] = value; return;
    case 12: holder[keys.site12] = value; return;
    case 13: holder[keys.site13] = value; return;
    case 14: holder[keys.site14] = value; return;
    case 15: holder[keys.site15] = value; return;
    case 16: holder[keys.site16] = value; return;
    case 17: holder[keys.site17] = value; return;
    case 18: holder[keys.site18] = value; return;
    case 19: holder[keys.site19] = value; return;
    case 20: holder[keys.site20] = value; return;
    case 21: holder[keys.site21] = value; return;
    case 22: holder[keys.site22] = value; return;
    case 23: holder[keys.site23] = value; return;
    case 24: holder[keys.site24] = value; return;
    case 25: holder[keys.site25] = value; return;
    case 26: holder[keys.site26] = value; return;
    case 27: holder[keys.site27] = value; return;
    case 28: holder[keys.site28] = value; return;
    case 29: holder[keys.site29] = value; return;
    case 30: holder[keys.site30] = value; return;
    case 31: holder[keys.site31] = value; return;
    case 32: holder[keys.site32] = value; return;
    case 33: holder[keys.site33] = value; return;
    case 34: holder[keys.site34] = value; return;
    case 35: holder[keys.site35] = value; return;
    case 36: holder[keys.site36] = value; return;
    case 37: holder[keys.site37] = value; return;
    case 38: holder[keys.site38] = value; return;
    case 39: holder[keys.site39] = value; return;
    case 40: holder[keys.site40] = value; return;
    case 41: holder[keys.site41] = value; return;
    case 42: holder[keys.site42] = value; return;
    case 43: holder[keys.site43] = value; return;
    case 44: holder[keys.site44] = value; return;
    case 45: holder[keys.site45] = value; return;
    case 46: holder[keys.site46] = value; return;
    case 47: holder[keys.site47] = value; return;
    case 48: holder[keys.site48] = value; return;
    case 49: holder[keys.site49] = value; return;
    case 50: holder[keys.site50] = value; return;
    case 51: holder[keys.site51] = value; return;
    case 52: holder[keys.site52] = value; return;
    case 53: holder[keys.site53] = value; return;
    case 54: holder[keys.site54] = value; return;
    case 55: holder[keys.site55] = value; return;
    case 56: holder[keys.site56] = value; return;
    case 57: holder[keys.site57] = value; return;
    case 58: holder[keys.site58] = value; return;
    case 59: holder[keys.site59] = value; return;
    case 60: holder[keys.site60] = value; return;
    case 61: holder[keys.site61] = value; return;
    case 62: holder[keys.site62] = value; return;
    case 63: holder[keys.site63] = value; return;
    default: holder[key] = value;
  }
}
