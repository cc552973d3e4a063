import type { Command } from '../command.js';
import { movesCommand } from './moves.js';
import { rigCommand } from './rig.js';
import { sheetCommand } from './sheet.js';

/** By name, in the order of the help. */
export const COMMANDS: ReadonlyMap<string, Command> = new Map([
  ['sheet', sheetCommand],
  ['moves', movesCommand],
  ['rig', rigCommand],
]);
