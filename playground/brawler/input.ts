// The keyboard and the buttons on the page, as one player's input.
import { Button } from '../../examples/brawler/buttons.js';

/** By the key's place, so that they lie alike on every layout. */
const KEYS: Readonly<Record<string, number>> = {
  KeyA: Button.left,
  ArrowLeft: Button.left,
  KeyD: Button.right,
  ArrowRight: Button.right,
  KeyW: Button.jump,
  ArrowUp: Button.jump,
  KeyS: Button.dodge,
  ArrowDown: Button.dodge,
  KeyJ: Button.attack,
  KeyK: Button.special,
  KeyL: Button.charge,
  KeyI: Button.shoot,
};

export const isForGame = ({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  !(target instanceof HTMLTextAreaElement || ctrlKey || metaKey || altKey);

/** Returns a function that gives the next frame's input. A tap between two frames is not lost. */
export function watchInput(pad: HTMLElement): () => number {
  let down = 0;
  let tapped = 0;
  const press = (button: number): void => {
    tapped |= button & ~down;
    down |= button;
  };
  const release = (button: number): void => void (down &= ~button);

  addEventListener('keydown', (event) => {
    const button = KEYS[event.code];
    if (!button || !isForGame(event)) return;
    event.preventDefault();
    press(button);
  });
  addEventListener('keyup', ({ code }) => release(KEYS[code] ?? 0));
  addEventListener('blur', () => (down = 0));
  for (const element of pad.querySelectorAll('button')) {
    const button = Button[element.dataset.button as keyof typeof Button];
    element.onpointerdown = () => press(button);
    element.onpointerup = element.onpointerleave = () => release(button);
  }
  return () => {
    const input = down | tapped;
    tapped = 0;
    return input;
  };
}
