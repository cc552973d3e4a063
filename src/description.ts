/**
 * An action, a value or an easing as it was written: its maker's name, and the arguments by name.
 * The fields hold the real things, such as inner actions. docs/formats.md gives its JSON form.
 */
export interface Description {
  readonly kind: string;
  readonly [field: string]: unknown;
}
