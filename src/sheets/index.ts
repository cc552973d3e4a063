export { type GridClip, type GridOptions, gridSheet } from './grid.js';
export { type SheetOptions, type SheetSource, readSheet } from './read.js';
export type {
  ClipFrame,
  Sheet,
  SheetClip,
  SheetData,
  SheetEvent,
  SheetFormat,
  SheetFrame,
  SheetPage,
  SheetRect,
  Slice,
} from './types.js';
