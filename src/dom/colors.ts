// CSS colours as hex text, which is what `color(…)` mixes.

export const TRANSPARENT = '#00000000';

const HEX = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;
const RGB = /^rgba?\(([\d.]+), ([\d.]+), ([\d.]+)(?:, ([\d.]+))?\)$/;

let brush: OffscreenCanvasRenderingContext2D | null | undefined;

/** Undefined if the text is no colour, or is one only on some element, as `var(--ink)` is. */
export function toHex(text: string): string | undefined {
  if (HEX.test(text)) return text;
  const [, r, g, b, alpha = 1] = RGB.exec(text) ?? [];
  if (r) return hexOf([Number(r), Number(g), Number(b), Number(alpha) * 255]);
  return paintedHex(text);
}

/** Only the browser knows every name and colour space, so it paints a pixel. */
function paintedHex(text: string): string | undefined {
  if (typeof OffscreenCanvas !== 'function' || /currentcolor/i.test(text)) return undefined;
  brush ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!brush) return undefined;
  // Text that is no colour leaves the fill as it was.
  brush.fillStyle = brush.createLinearGradient(0, 0, 0, 0);
  brush.fillStyle = text;
  if (typeof brush.fillStyle !== 'string') return undefined;
  if (HEX.test(brush.fillStyle) || RGB.test(brush.fillStyle)) return toHex(brush.fillStyle);
  brush.clearRect(0, 0, 1, 1);
  brush.fillRect(0, 0, 1, 1);
  return hexOf([...brush.getImageData(0, 0, 1, 1).data]);
}

/** Red, green, blue and alpha, each from 0 to 255. */
function hexOf(channels: number[]): string {
  const pairs = channels.map((each) =>
    Math.min(Math.round(each), 255).toString(16).padStart(2, '0'),
  );
  return `#${pairs.join('')}`.replace(/ff$/, '');
}
