import type { EasingName } from 'cueframe';
import { Card } from './card.js';
import { eased } from './demos/named.js';
import { type Demo, programsIn } from './programs.js';

export interface Section {
  readonly title: string;
  readonly cards: readonly Card[];
}

const modules = import.meta.glob<Record<string, Demo>>('./demos/*.ts', { eager: true });
const sources = import.meta.glob<string>('./demos/*.ts', {
  eager: true,
  query: '?raw',
  import: 'default',
});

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

function cardsIn(file: string): Card[] {
  const path = `./demos/${file}.ts`;
  return programsIn(sources[path]!).map(
    (program) => new Card(program, modules[path]![program.name]!),
  );
}

function easingCards(): Card[] {
  const template = programsIn(sources['./demos/named.ts']!)[0]!;
  const names = FAMILIES.flatMap((family): EasingName[] => [
    `${family}In`,
    `${family}Out`,
    `${family}InOut`,
  ]);
  return [...names, 'linear' as const].map((name) => {
    const code = template.code.replace(/\beasing\b/, `'${name}'`);
    const program = { ...template, title: name, about: '', code };
    return new Card(program, (stage) => eased(stage, name), { isFolded: true });
  });
}

export const makeSections = (): Section[] => [
  { title: 'Basics', cards: cardsIn('basics') },
  { title: 'Composing', cards: cardsIn('composing') },
  { title: 'Waiting and following', cards: cardsIn('reacting') },
  { title: 'Motion', cards: cardsIn('motion') },
  { title: 'Values', cards: cardsIn('values') },
  { title: 'Easing makers', cards: cardsIn('makers') },
  { title: 'Easings', cards: easingCards() },
];
