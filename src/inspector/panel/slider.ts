import { watchDrags } from './drag.js';
import { element } from './element.js';

/** The middle of the thumb stops this far short of each end. */
const THUMB_RADIUS = 8;

/** A slider of frames. A native one jumps to a finger as it lands, even one that only scrolls. */
export function createSlider(seek: (frame: number) => void): HTMLInputElement {
  const slider = Object.assign(element('input', ''), { type: 'range', ariaLabel: 'Frame' });
  /** The value to keep to while a finger is down. */
  let held: string | undefined;

  slider.addEventListener('touchstart', () => (held = slider.value), { passive: true });
  for (const type of ['touchend', 'touchcancel'])
    slider.addEventListener(type, () => (held = undefined));
  slider.oninput = () => {
    if (held === undefined) seek(slider.valueAsNumber);
    else slider.value = held;
  };
  watchDrags(slider, {
    canStart: ({ pointerType }) => pointerType === 'touch',
    moveTo(clientX) {
      slider.valueAsNumber = frameAt(slider, clientX);
      held &&= slider.value;
      seek(slider.valueAsNumber);
    },
  });
  return slider;
}

function frameAt(slider: HTMLInputElement, clientX: number): number {
  const { left, width } = slider.getBoundingClientRect();
  const share = (clientX - left - THUMB_RADIUS) / (width - 2 * THUMB_RADIUS);
  const [min, max] = [Number(slider.min), Number(slider.max)];
  return Math.round(min + share * (max - min));
}
