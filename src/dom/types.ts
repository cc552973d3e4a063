/** What a length's number can stand for. The default is `px`. */
export type LengthUnit = 'px' | '%' | 'em' | 'rem' | 'vw' | 'vh' | 'vmin' | 'vmax';

/** What `rotation` can be in. The default is `deg`. */
export type AngleUnit = 'deg' | 'rad' | 'turn';

/** The CSS lengths of an `ElementStyle`. */
export type LengthProperty =
  | 'width'
  | 'height'
  | `${'min' | 'max'}${'Width' | 'Height'}`
  | 'left'
  | 'top'
  | 'right'
  | 'bottom'
  | `${'margin' | 'padding'}${'' | 'Left' | 'Top' | 'Right' | 'Bottom'}`
  | 'gap'
  | 'borderWidth'
  | 'borderRadius'
  | 'outlineWidth'
  | 'outlineOffset'
  | 'fontSize'
  | 'letterSpacing'
  | 'strokeWidth'
  | 'strokeDashoffset';

/** The CSS colours of an `ElementStyle`. Each reads as hex text, such as `#ff8800`. */
export type ColorProperty =
  'color' | 'backgroundColor' | 'borderColor' | 'outlineColor' | 'fill' | 'stroke';

/** The CSS keywords of an `ElementStyle`, for `set`. */
export type KeywordProperty = 'display' | 'visibility' | 'pointerEvents';

/** An element's style, as a target for animations. */
export interface ElementStyle
  extends Record<LengthProperty, number>, Record<ColorProperty | KeywordProperty, string> {
  /** How far its transform moves it to the right, in pixels unless `units` says otherwise. */
  x: number;
  /** How far its transform moves it down, in pixels unless `units` says otherwise. */
  y: number;
  /** Clockwise, in degrees unless `units` says otherwise. */
  rotation: number;
  /** Sets both `scaleX` and `scaleY`, and reads as `scaleX`. */
  scale: number;
  scaleX: number;
  scaleY: number;
  /** From 0 to 1. */
  opacity: number;
}

/** The unit of each property. Naming a custom property adds it: `''` is a plain number. */
export interface StyleUnits extends Readonly<
  Partial<Record<LengthProperty | 'x' | 'y', LengthUnit>>
> {
  readonly rotation?: AngleUnit;
  readonly [custom: `--${string}`]: LengthUnit | AngleUnit | '' | 'color';
}

/** The custom properties that `Units` adds to a target. */
export type CustomProperties<Units> = {
  -readonly [Key in keyof Units & `--${string}`]: Units[Key] extends 'color' ? string : number;
};

/** Options of `styleOf`. */
export interface StyleOptions<Units extends StyleUnits = StyleUnits> {
  /** Such as `{ width: '%', '--glow': 'px' }`. */
  readonly units?: Units | undefined;
}
