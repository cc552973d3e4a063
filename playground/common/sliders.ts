/** A finger that has gone this far sideways, and less up or down, is not there to scroll. */
const SLOP_PIXELS = 10;

/**
 * A slider jumps to a finger as it lands, even one that only scrolls the page. This holds the
 * page's sliders back until the finger has gone sideways, or has lifted where it landed.
 */
export function steadySliders(): void {
  for (const slider of document.querySelectorAll<HTMLInputElement>('[type=range]')) steady(slider);
}

function steady(slider: HTMLInputElement): void {
  let landing: { x: number; y: number; before: string; wanted: string } | undefined;
  const letGo = (): void => {
    if (!landing) return;
    slider.value = landing.wanted;
    landing = undefined;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  };

  slider.onpointerdown = ({ pointerType, x, y }) => {
    const { value } = slider;
    landing = pointerType === 'touch' ? { x, y, before: value, wanted: value } : undefined;
  };
  slider.onpointermove = ({ x, y }) => {
    if (!landing) return;
    if (Math.abs(x - landing.x) > Math.max(Math.abs(y - landing.y), SLOP_PIXELS)) letGo();
  };
  // A finger that scrolls gets no `pointerup`, only the end of its touch.
  slider.onpointerup = letGo;
  for (const type of ['touchend', 'touchcancel'])
    slider.addEventListener(type, () => (landing = undefined));
  const holdBack = (event: Event): void => {
    if (!landing) return;
    event.stopImmediatePropagation();
    landing.wanted = slider.value;
    slider.value = landing.before;
  };
  slider.addEventListener('input', holdBack, { capture: true });
}
