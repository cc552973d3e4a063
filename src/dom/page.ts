// Reads and writes an element's CSS as text.

export type StyledElement = Element & ElementCSSInlineStyle;

/** An element that is not in a page has no computed style, so its inline style stands in. */
export function cssValueOf(element: StyledElement, name: string): string {
  const computed = element.ownerDocument.defaultView?.getComputedStyle(element);
  return (computed?.getPropertyValue(name) || element.style.getPropertyValue(name)).trim();
}

/** Sets them all with one change to the `style` attribute, wherever that is safe. */
export function writeDeclarations({ style }: StyledElement, values: Map<string, string>): void {
  if (values.size > 1) {
    const present = style.cssText;
    // A shorthand with var() in it has no text once a part is overridden, and !important would win.
    if (!/: ;|!important/.test(present)) {
      style.cssText = present + Array.from(values, ([name, value]) => `${name}:${value};`).join('');
      return;
    }
  }
  for (const [name, value] of values) style.setProperty(name, value);
}

/** A computed style has six digits, of which the last is noise: 30 degrees come back as 29.99998. */
export function withoutNoise(number: number): number {
  return Number(number.toPrecision(5)) || 0;
}
