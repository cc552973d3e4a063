export { gridSheet } from './grid.js';
export type { GridClip, GridOptions } from './grid.js';
export { readSheet } from './read.js';
export type { SheetOptions, SheetSource } from './read.js';
export type {
  Clip,
  ClipEvent,
  ClipFrame,
  Sheet,
  SheetData,
  SheetFormat,
  SheetFrame,
  SheetPage,
  SheetRect,
  Slice,
} from './types.js';
