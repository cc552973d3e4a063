// A card's code, and the button that copies it.
import { make } from '../common/dom.js';

const TOKENS = /(\/\/.*|'[^']*'|`[^`]*`|-?\b\d[\d.]*|\b\w+(?=\())/;
const MESSAGE_MS = 2000;

function kindOf(token: string): string {
  if (token.startsWith('//')) return 'comment';
  if (/^['`]/.test(token)) return 'string';
  return /^-?\d/.test(token) ? 'number' : 'call';
}

export function highlight(code: string): HTMLElement {
  // Every second piece is a token.
  const pieces = code
    .split(TOKENS)
    .map((piece, index) => (index % 2 ? make('span', { className: kindOf(piece) }, piece) : piece));
  return make('pre', {}, make('code', {}, ...pieces));
}

export function copyButton(listing: HTMLElement): HTMLElement {
  const button = make('button', { ariaLive: 'polite' }, 'Copy');
  let timer: number | undefined;
  button.onclick = async () => {
    button.textContent = (await copy(listing)) ? 'Copied' : 'Selected: now copy it';
    clearTimeout(timer);
    timer = window.setTimeout(() => (button.textContent = 'Copy'), MESSAGE_MS);
  };
  return button;
}

async function copy(listing: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(listing.textContent);
    return true;
  } catch {
    // A page has no clipboard over plain HTTP, which is how a phone reaches a local server.
    listing.closest('details')?.setAttribute('open', '');
    getSelection()?.selectAllChildren(listing);
    return document.execCommand('copy');
  }
}
