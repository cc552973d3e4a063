import { byId, counted } from '../common/dom.js';
import type { Settings } from './game.js';

function slider(id: string, describe: (value: number) => string): HTMLInputElement {
  const input = byId<HTMLInputElement>(id);
  const label = (): void => void (byId(`${id}-value`).textContent = describe(input.valueAsNumber));
  input.addEventListener('input', label);
  label();
  return input;
}

function describeLead(lead: number): string {
  if (!lead) return 'same frame';
  return `${counted(Math.abs(lead), 'frame')} ${lead > 0 ? 'early' : 'late'}`;
}

/** Settings that are always what the page's controls say. */
export function liveSettings(): Settings {
  const lead = slider('lead', describeLead);
  const hitStop = slider('hit-stop', (count) => counted(count, 'frame'));
  const repeat = byId<HTMLInputElement>('repeat');
  return {
    get lead() {
      return lead.valueAsNumber;
    },
    get hitStop() {
      return hitStop.valueAsNumber;
    },
    get repeat() {
      return repeat.checked;
    },
  };
}

/** Runs each command on its key, and on the button that shows that key. */
export function bindKeys(commands: Readonly<Record<string, () => void>>): void {
  for (const button of document.querySelectorAll<HTMLElement>('[data-key]')) {
    button.onclick = commands[button.dataset.key!]!;
  }
  addEventListener('keydown', ({ key, ctrlKey, metaKey, altKey }) => {
    if (!ctrlKey && !metaKey && !altKey) commands[key.toLowerCase()]?.();
  });
}
