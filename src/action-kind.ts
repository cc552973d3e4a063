// Types only. Exporting a new action adds its name here, and so the compiler asks for its format.

import type * as cocos from './cocos/index.js';
import type * as core from './index.js';

type Exports = typeof core & typeof cocos;

type MakerName = {
  [Name in keyof Exports]: Exports[Name] extends (...args: never) => core.Action<never>
    ? Name
    : never;
}[keyof Exports];

/** Two have no maker: `offset`, from version 1 snapshots, and `lasting`, a move played with `frames`. */
export type ActionKind = MakerName | 'offset' | 'lasting';
