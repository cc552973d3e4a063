import { byId, everyFrame, make, prefersStillness } from '../common/dom.js';
import { makeSections } from './sections.js';

const sections = makeSections();
for (const { title, cards } of sections) {
  const links = cards.map((card) => make('a', { href: `#${card.element.id}` }, card.title));
  const id = title.toLowerCase().replaceAll(' ', '-');
  const grid = make('div', { id, className: 'cards' }, ...cards.map(({ element }) => element));
  byId('index').append(make('h2', {}, title), make('div', {}, ...links));
  byId('sections').append(make('h2', {}, title), grid);
}

const cards = sections.flatMap((section) => section.cards);
const onScreen = new Set<Element>();
const watcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes)
    onScreen[isIntersecting ? 'add' : 'delete'](target);
});
for (const card of cards) watcher.observe(card.element);

const playing = byId<HTMLInputElement>('playing');
if (prefersStillness()) playing.checked = false;
everyFrame((seconds) => {
  if (!playing.checked) return;
  for (const card of cards) if (onScreen.has(card.element)) card.advance(seconds);
});
