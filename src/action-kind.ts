// Types only. Exporting a new action adds its name here, and so the compiler asks for its format.

import type * as cocos from './cocos/index.js';
import type * as core from './index.js';
import type * as rig from './rig/index.js';
import type { RIG_FORMATS } from './rig/playing/formats.js';

type MakerName<Exports> = {
  [Name in keyof Exports]: Exports[Name] extends (...args: never) => core.Action<never>
    ? Name
    : never;
}[keyof Exports];

/** Two have no maker: `offset`, from version 1 snapshots, and `lasting`, a move played with `frames`. */
export type ActionKind = MakerName<typeof core & typeof cocos> | 'offset' | 'lasting';

/** Fails to compile unless there is a format for each of the entry point's actions. */
type Brings<Exports, Formats extends Record<MakerName<Exports>, unknown>> = keyof Formats;

/** The kinds whose formats their own entry point brings: see `actions/added-formats.ts`. */
export type AddedKind = Brings<typeof rig, typeof RIG_FORMATS>;
