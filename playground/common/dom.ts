/** The element with this id, which the page's HTML must hold. */
export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no element #${id}.`);
  return found as Found;
}

/** Strings become text nodes, so a name from a user's file is never read as markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion)').matches;

/** Calls `onFrame` with the seconds since the last, before each frame that the browser draws. */
export function everyFrame(onFrame: (seconds: number) => void): void {
  let last: number | undefined;
  requestAnimationFrame(function loop(now) {
    requestAnimationFrame(loop);
    const seconds = Math.max(now - (last ?? now), 0) / 1000;
    last = now;
    onFrame(seconds);
  });
}
