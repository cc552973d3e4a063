// Kinds, flags and windows have names of the game's choosing. But an arena goes by three of them, and
// would ignore a slip in one of those in silence.

import { didYouMean } from '../../errors.js';
import { quote } from '../../sheets/names.js';
import type { Field } from '../../sheets/syntax/field.js';
import { failAt } from './syntax.js';

/** The same for `hit`, `Hit`, `hti`, `hitt`, `hits` and `hit_box`. */
function lettersOf(name: string): string {
  const word = name.toLowerCase().replace(/[\s_-]/g, '');
  const stem = word.replace(/(box|boxes|s)$/, '').replace(/(.)\1+/g, '$1');
  return [...stem].sort().join('');
}

function refuse(field: Field, name: string, meant: string | undefined): void {
  if (meant === undefined || meant === name) return;
  failAt(field, `an arena knows nothing of ${quote(name)}. Did you mean "${meant}"?`);
}

export function checkKind(field: Field, kind: string): void {
  const meant = ['hit', 'hurt'].find((known) => lettersOf(known) === lettersOf(kind));
  refuse(field, kind, meant);
}

export function checkFlag(field: Field, flag: string): void {
  if (lettersOf(flag) === lettersOf('hit')) refuse(field, flag, 'hit');
}

export function checkWindow(field: Field, name: string): void {
  const isOpposite = /^(is)?_?vuln/i.test(name);
  const isNear = /^invul(n|nerability)?$/i.test(name) || didYouMean(name, ['invulnerable']) !== '';
  if (isNear && !isOpposite) refuse(field, name, 'invulnerable');
}
