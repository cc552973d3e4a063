// Chooses the moment at which changed styles are written: once in a frame, before it is drawn.
//
// A change made between frames waits for `requestAnimationFrame`. For one made inside such a
// callback, that would be a frame late. A ResizeObserver reports a newly observed element after all
// those callbacks, and still before the frame is drawn. So both are asked, and the first one wins.

export interface Unwritten {
  write(): void;
}

const unwritten = new Set<Unwritten>();
let request: number | undefined;
let observer: ResizeObserver | undefined;

export function writeBeforeDrawing(style: Unwritten): void {
  if (!unwritten.size) awaitFrame();
  unwritten.add(style);
}

/**
 * Writes every changed style now, and not just before the next frame is drawn. Call it before
 * measuring an element.
 *
 * @example
 * // In a browser:
 * const panel = document.querySelector('#panel')!;
 * styleOf(panel).width = 300;
 * flushStyles();
 * const { width } = panel.getBoundingClientRect();
 */
export function flushStyles(): void {
  stopWaiting();
  const styles = [...unwritten];
  unwritten.clear();
  for (const style of styles) style.write();
}

function awaitFrame(): void {
  // A simulated page, as in a game's unit tests, draws no frames.
  if (typeof ResizeObserver !== 'function') return queueMicrotask(flushStyles);
  request = requestAnimationFrame(flushStyles);
  (observer ??= new ResizeObserver(flushStyles)).observe(document.documentElement);
}

function stopWaiting(): void {
  if (request === undefined) return;
  cancelAnimationFrame(request);
  request = undefined;
  observer!.disconnect();
}
