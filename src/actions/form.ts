import type { KnownCurve } from '../easing/curves.js';
import { checkNumber, didYouMean, fail, isObject, reject } from '../errors.js';
import { packSites } from '../runtime/row-layout.js';
import { type Holder, siteOf } from '../runtime/sites.js';

/** The keys that lead from a target to an object nested in it. */
export type Path = readonly string[];

export const NO_PATH: Path = [];

/** All of a `to`, `by` or `set` but its length and its values. Those made by one line of code share one. */
export class Form {
  /** The function that made it. */
  readonly kind: string;
  readonly easing: KnownCurve;
  readonly backwards: boolean;
  readonly keys: readonly string[];
  /** For each key, the way to its holder. Neighbours with one holder share one array. */
  readonly paths: readonly Path[];
  readonly hasOneHolder: boolean;
  /** All its keys are the target's own. */
  readonly isFlat: boolean;
  private readonly sitesByKind: number[] = [];
  private heldLabels: string[] | undefined = undefined;
  private listedNames: string | undefined = undefined;

  constructor(
    kind: string,
    easing: KnownCurve,
    keys: readonly string[],
    paths: readonly Path[],
    backwards = false,
  ) {
    this.kind = kind;
    this.easing = easing;
    this.backwards = backwards;
    this.keys = keys;
    this.paths = paths;
    this.hasOneHolder = paths.every((path) => path === paths[0]);
    this.isFlat = this.hasOneHolder && paths[0] === NO_PATH;
  }

  /** A property's path and key, joined by dots. A dot or backslash in a key is escaped. */
  nameAt(index: number): string {
    return [...this.paths[index]!, this.keys[index]!]
      .map((key) => key.replace(/[.\\]/g, '\\$&'))
      .join('.');
  }

  /** Equal for two forms that name the same properties in the same order. */
  get signature(): string {
    return (this.listedNames ??= JSON.stringify([this.paths, this.keys]));
  }

  /** How a message names a property. */
  labelAt(index: number): string {
    return label(this.kind, this.paths[index]!, this.keys[index]!);
  }

  /** The same for what the property holds. It is kept, since a value is told it at every start. */
  heldLabelAt(index: number): string {
    return ((this.heldLabels ??= [])[index] ??= `${this.labelAt(index)} on the target`);
  }

  /** For a form that fits a row: the code for the sites of its keys, on this kind of object. */
  sitesOn(kind: number): number {
    return this.sitesByKind[kind] ?? this.findSites(kind);
  }

  /** Apart, because a function that has a closure in it makes garbage on every call. */
  private findSites(kind: number): number {
    return (this.sitesByKind[kind] = packSites(this.keys.map((key) => siteOf(kind, key))));
  }

  /** The object that has a property. Throws if there is none. */
  holderAt(index: number, target: object): Holder {
    const path = this.paths[index]!;
    const key = this.keys[index]!;
    let holder = target as Holder;
    for (let depth = 0; depth < path.length; depth++) {
      const inner = holder[path[depth]!];
      if (!isObject(inner)) {
        const name = label(this.kind, path.slice(0, depth), path[depth]!);
        checkHas(name, holder, path[depth]!);
        reject(`${name} on the target`, 'an object', inner);
      }
      holder = inner;
    }
    if (!(key in holder)) checkHas(this.labelAt(index), holder, key);
    return holder;
  }

  /** The number that a property holds. */
  readAt(index: number, holder: Holder): number {
    const held = holder[this.keys[index]!];
    return Number.isFinite(held) ? (held as number) : checkNumber(this.heldLabelAt(index), held);
  }
}

export const label = (kind: string, path: Path, key: string): string =>
  `${kind}(): "${[...path, key].join('.')}"`;

export function checkHas(name: string, holder: object, key: string): void {
  if (key in holder) return;
  const known = [];
  for (const other in holder) known.push(other);
  fail(`${name} is not a property of the target.${didYouMean(key, known)}`);
}
