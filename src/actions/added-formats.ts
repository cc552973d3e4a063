// The formats that other entry points bring with them, which the core must not import.

import type { ActionFormat } from './format.js';

/** By the name of the action's maker. */
export const addedFormats: Map<string, ActionFormat> = /* @__PURE__ */ new Map();

/** Call it wherever such an action may first be made or read: no module does work as it loads. */
export function addFormat(kind: string, format: ActionFormat): void {
  addedFormats.set(kind, format);
}
