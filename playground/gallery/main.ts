import { type EasingName, Stage, cubicBezier, steps } from 'cueframe';
import { byId, everyFrame, prefersStillness } from '../common/dom.js';
import * as actions from './actions.js';
import source from './actions.ts?raw';
import { type Demo, actionCard, easingCard } from './cards.js';
import { snippetsIn } from './code.js';

const FAMILIES = [
  'sine',
  'quad',
  'cubic',
  'quart',
  'quint',
  'expo',
  'circ',
  'back',
  'elastic',
  'bounce',
] as const;
const NAMES = FAMILIES.flatMap((family): EasingName[] => [
  `${family}In`,
  `${family}Out`,
  `${family}InOut`,
]);

const stage = new Stage();
const demos: Record<string, Demo> = { ...actions };
const actionCards = snippetsIn(source).map((snippet) =>
  actionCard(stage, snippet, demos[snippet.name]!),
);
const easingCards = [
  ...[...NAMES, 'linear' as const].map((name) => easingCard(stage, `'${name}'`, name)),
  easingCard(stage, 'steps(5)', steps(5)),
  easingCard(stage, 'cubicBezier(\n    0, 1, 1, 0)', cubicBezier(0, 1, 1, 0)),
];
byId('actions').append(...actionCards.map(({ element }) => element));
byId('easings').append(...easingCards.map(({ element }) => element));

const cards = [...actionCards, ...easingCards];
const onScreen = new Set<Element>();
const watcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes)
    onScreen[isIntersecting ? 'add' : 'delete'](target);
});
for (const card of cards) {
  card.draw();
  watcher.observe(card.element);
}

const playing = byId<HTMLInputElement>('playing');
if (prefersStillness()) playing.checked = false;
everyFrame((seconds) => {
  if (!playing.checked || !stage.advance(seconds)) return;
  for (const card of cards) if (onScreen.has(card.element)) card.draw();
});
