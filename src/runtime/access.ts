// Reads and writes numbers through their sites: see sites.ts. The cases look alike, but each is
// tuned on its own, and their differing indexes stop a minifier from merging them.

import { type Holder, siteKeys } from './sites.js';

/** The number on its way in or out. As an argument or a result it would be boxed, which is garbage. */
export const register: Float64Array = new Float64Array(1);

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
    case 2: return keep(holder[keys[2]!]);
    case 3: return keep(holder[keys[3]!]);
    case 4: return keep(holder[keys[4]!]);
    case 5: return keep(holder[keys[5]!]);
    case 6: return keep(holder[keys[6]!]);
    case 7: return keep(holder[keys[7]!]);
    case 8: return keep(holder[keys[8]!]);
    case 9: return keep(holder[keys[9]!]);
    case 10: return keep(holder[keys[10]!]);
    case 11: return keep(holder[keys[11]!]);
    case 12: return keep(holder[keys[12]!]);
    case 13: return keep(holder[keys[13]!]);
    case 14: return keep(holder[keys[14]!]);
    case 15: return keep(holder[keys[15]!]);
    case 16: return keep(holder[keys[16]!]);
    case 17: return keep(holder[keys[17]!]);
    case 18: return keep(holder[keys[18]!]);
    case 19: return keep(holder[keys[19]!]);
    case 20: return keep(holder[keys[20]!]);
    case 21: return keep(holder[keys[21]!]);
    case 22: return keep(holder[keys[22]!]);
    case 23: return keep(holder[keys[23]!]);
    case 24: return keep(holder[keys[24]!]);
    case 25: return keep(holder[keys[25]!]);
    case 26: return keep(holder[keys[26]!]);
    case 27: return keep(holder[keys[27]!]);
    case 28: return keep(holder[keys[28]!]);
    case 29: return keep(holder[keys[29]!]);
    case 30: return keep(holder[keys[30]!]);
    case 31: return keep(holder[keys[31]!]);
    case 32: return keep(holder[keys[32]!]);
    case 33: return keep(holder[keys[33]!]);
    case 34: return keep(holder[keys[34]!]);
    case 35: return keep(holder[keys[35]!]);
    case 36: return keep(holder[keys[36]!]);
    case 37: return keep(holder[keys[37]!]);
    case 38: return keep(holder[keys[38]!]);
    case 39: return keep(holder[keys[39]!]);
    case 40: return keep(holder[keys[40]!]);
    case 41: return keep(holder[keys[41]!]);
    case 42: return keep(holder[keys[42]!]);
    case 43: return keep(holder[keys[43]!]);
    case 44: return keep(holder[keys[44]!]);
    case 45: return keep(holder[keys[45]!]);
    case 46: return keep(holder[keys[46]!]);
    case 47: return keep(holder[keys[47]!]);
    case 48: return keep(holder[keys[48]!]);
    case 49: return keep(holder[keys[49]!]);
    case 50: return keep(holder[keys[50]!]);
    case 51: return keep(holder[keys[51]!]);
    case 52: return keep(holder[keys[52]!]);
    case 53: return keep(holder[keys[53]!]);
    case 54: return keep(holder[keys[54]!]);
    case 55: return keep(holder[keys[55]!]);
    case 56: return keep(holder[keys[56]!]);
    case 57: return keep(holder[keys[57]!]);
    case 58: return keep(holder[keys[58]!]);
    case 59: return keep(holder[keys[59]!]);
    case 60: return keep(holder[keys[60]!]);
    case 61: return keep(holder[keys[61]!]);
    case 62: return keep(holder[keys[62]!]);
    case 63: return keep(holder[keys[63]!]);
    default: return keep(holder[key]);
  }
}

/** Writes the register to a property. */
export function storeNumber(holder: Holder, key: string, site: number): void {
  const value = passing[0]!;
  // prettier-ignore
  switch (site) {
    case 2: holder[keys[2]!] = value; return;
    case 3: holder[keys[3]!] = value; return;
    case 4: holder[keys[4]!] = value; return;
    case 5: holder[keys[5]!] = value; return;
    case 6: holder[keys[6]!] = value; return;
    case 7: holder[keys[7]!] = value; return;
    case 8: holder[keys[8]!] = value; return;
    case 9: holder[keys[9]!] = value; return;
    case 10: holder[keys[10]!] = value; return;
    case 11: holder[keys[11]!] = value; return;
    case 12: holder[keys[12]!] = value; return;
    case 13: holder[keys[13]!] = value; return;
    case 14: holder[keys[14]!] = value; return;
    case 15: holder[keys[15]!] = value; return;
    case 16: holder[keys[16]!] = value; return;
    case 17: holder[keys[17]!] = value; return;
    case 18: holder[keys[18]!] = value; return;
    case 19: holder[keys[19]!] = value; return;
    case 20: holder[keys[20]!] = value; return;
    case 21: holder[keys[21]!] = value; return;
    case 22: holder[keys[22]!] = value; return;
    case 23: holder[keys[23]!] = value; return;
    case 24: holder[keys[24]!] = value; return;
    case 25: holder[keys[25]!] = value; return;
    case 26: holder[keys[26]!] = value; return;
    case 27: holder[keys[27]!] = value; return;
    case 28: holder[keys[28]!] = value; return;
    case 29: holder[keys[29]!] = value; return;
    case 30: holder[keys[30]!] = value; return;
    case 31: holder[keys[31]!] = value; return;
    case 32: holder[keys[32]!] = value; return;
    case 33: holder[keys[33]!] = value; return;
    case 34: holder[keys[34]!] = value; return;
    case 35: holder[keys[35]!] = value; return;
    case 36: holder[keys[36]!] = value; return;
    case 37: holder[keys[37]!] = value; return;
    case 38: holder[keys[38]!] = value; return;
    case 39: holder[keys[39]!] = value; return;
    case 40: holder[keys[40]!] = value; return;
    case 41: holder[keys[41]!] = value; return;
    case 42: holder[keys[42]!] = value; return;
    case 43: holder[keys[43]!] = value; return;
    case 44: holder[keys[44]!] = value; return;
    case 45: holder[keys[45]!] = value; return;
    case 46: holder[keys[46]!] = value; return;
    case 47: holder[keys[47]!] = value; return;
    case 48: holder[keys[48]!] = value; return;
    case 49: holder[keys[49]!] = value; return;
    case 50: holder[keys[50]!] = value; return;
    case 51: holder[keys[51]!] = value; return;
    case 52: holder[keys[52]!] = value; return;
    case 53: holder[keys[53]!] = value; return;
    case 54: holder[keys[54]!] = value; return;
    case 55: holder[keys[55]!] = value; return;
    case 56: holder[keys[56]!] = value; return;
    case 57: holder[keys[57]!] = value; return;
    case 58: holder[keys[58]!] = value; return;
    case 59: holder[keys[59]!] = value; return;
    case 60: holder[keys[60]!] = value; return;
    case 61: holder[keys[61]!] = value; return;
    case 62: holder[keys[62]!] = value; return;
    case 63: holder[keys[63]!] = value; return;
    default: holder[key] = value;
  }
}
