// Nothing imports this file. It fails to compile if an exported action has no line in the table of
// formats, and the error names the action.

import type * as cocos from './cocos/index.js';
import type * as core from './index.js';
import type { ACTION_FORMATS } from './saving/kinds.js';

type Exports = typeof core & typeof cocos;

type ActionMaker = {
  [Name in keyof Exports]: Exports[Name] extends (...args: never) => core.Action<never>
    ? Name
    : never;
}[keyof Exports];

type HasFormat<Name extends keyof typeof ACTION_FORMATS> = Name;

export type EveryActionHasFormat = HasFormat<ActionMaker>;
