export { flushStyles } from './frame.js';
export { styleOf } from './style-of.js';
export type {
  AngleUnit,
  ColorProperty,
  CustomProperties,
  ElementStyle,
  KeywordProperty,
  LengthProperty,
  LengthUnit,
  StyleOptions,
  StyleUnits,
} from './types.js';
