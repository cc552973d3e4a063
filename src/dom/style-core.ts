// The state behind one element's target: what the game has set, and what is still to be written.
import { checkNumber, fail } from '../errors.js';
import { type Unwritten, writeBeforeDrawing } from './frame.js';
import { type StyledElement, cssValueOf, writeDeclarations } from './page.js';
import { LENGTHS, type Property, type StyleValue } from './properties.js';
import {
  NO_TRANSFORM,
  SEPARATE_TRANSFORMS,
  isSet,
  readTransform,
  transformText,
} from './transform.js';
import type { Transform, TransformPart } from './transform.js';
import { quantityIn } from './units.js';

/** A value that the game has set. It holds until other code changes that part of the inline style. */
interface Held<T> {
  value: T;
  /** The inline style's text once the value was written. Undefined until then. */
  written: string | undefined;
}

export class StyleCore implements Unwritten {
  /** Weak, so that an endless animation does not keep a removed element alive. */
  private readonly element: WeakRef<StyledElement>;
  /** Those that were chosen, and those that a value has been set in. */
  private readonly units = new Map<string, string>();
  /** By key, in the order in which they were last set, since a shorthand overrides its sides. */
  private readonly values = new Map<string, Held<StyleValue> & { property: Property }>();
  private transform: Held<Transform> | undefined;
  /** Which of `translate`, `rotate` and `scale` the transform has yet to take over. */
  private separate: string[] = [];

  constructor(element: StyledElement) {
    this.element = new WeakRef(element);
  }

  unitOf(key: string): string {
    const chosen = this.units.get(key);
    if (chosen !== undefined) return chosen;
    if (key === 'rotation') return 'deg';
    return key === 'x' || key === 'y' || key in LENGTHS ? 'px' : '';
  }

  /** Throws if the key has another unit, which the numbers of its animations are in. */
  checkUnit(key: string, unit: string): void {
    const present = this.units.get(key) ?? unit;
    if (present === unit) return;
    fail(
      `styleOf(): "${key}" of this element is already in "${present}", so it cannot be in ` +
        `"${unit}". An element has one target: give its units in the first call.`,
    );
  }

  setUnit(key: string, unit: string): void {
    const element = this.element.deref();
    if (this.transform && element && (key === 'x' || key === 'y' || key === 'rotation')) {
      const { value } = this.transform;
      value[key] = convert(key, `${value[key]}${this.unitOf(key)}`, unit, element);
    }
    this.units.set(key, unit);
  }

  get(key: string, property: Property): StyleValue {
    const held = this.values.get(key);
    if (held && this.stillHolds(held, property.cssName)) return held.value;
    const element = this.element.deref();
    return (element && property.read(element, this.unitOf(key))) ?? property.initial;
  }

  set(key: string, property: Property, given: unknown): void {
    const value = property.check(`styleOf(): "${key}"`, given);
    const held = this.values.get(key);
    if (held?.value === value && this.stillHolds(held, property.cssName)) return;
    this.units.set(key, this.unitOf(key));
    this.values.delete(key);
    this.values.set(key, { property, value, written: undefined });
    writeBeforeDrawing(this);
  }

  getPart(part: TransformPart): number {
    return (this.heldTransform()?.value ?? this.computedTransform())[part];
  }

  setPart(part: TransformPart, given: unknown): void {
    const value = checkNumber(`styleOf(): "${part}"`, given);
    this.units.set(part, this.unitOf(part));
    const held = this.heldTransform() ?? this.takeOverTransform();
    if (held.written !== undefined && held.value[part] === value) return;
    held.value[part] = value;
    held.written = undefined;
    writeBeforeDrawing(this);
  }

  write(): void {
    const element = this.element.deref();
    if (!element) return;
    const declarations = new Map<string, string>();
    const changed = new Map<string, Held<unknown>>();
    for (const [key, held] of this.values) {
      if (held.written !== undefined) continue;
      const { property, value } = held;
      declarations.set(property.cssName, property.toCss(value, this.unitOf(key)));
      changed.set(property.cssName, held);
    }
    if (this.transform && this.transform.written === undefined) {
      for (const name of this.separate.splice(0)) declarations.set(name, 'none');
      declarations.set(
        'transform',
        transformText(this.transform.value, (part) => this.unitOf(part)),
      );
      changed.set('transform', this.transform);
    }
    writeDeclarations(element, declarations);
    for (const [name, held] of changed) held.written = element.style.getPropertyValue(name);
  }

  private stillHolds({ written }: Held<unknown>, cssName: string): boolean {
    if (written === undefined) return true;
    const element = this.element.deref();
    return !element || element.style.getPropertyValue(cssName) === written;
  }

  private heldTransform(): Held<Transform> | undefined {
    return this.transform && this.stillHolds(this.transform, 'transform')
      ? this.transform
      : undefined;
  }

  private takeOverTransform(): Held<Transform> {
    const element = this.element.deref();
    this.separate = SEPARATE_TRANSFORMS.filter(
      (name) => element && isSet(cssValueOf(element, name)),
    );
    return (this.transform = { value: this.computedTransform(), written: undefined });
  }

  /** In the chosen units. */
  private computedTransform(): Transform {
    const element = this.element.deref();
    if (!element) return { ...NO_TRANSFORM };
    const transform = readTransform(element);
    for (const part of ['x', 'y', 'rotation'] as const) {
      const text = `${transform[part]}${part === 'rotation' ? 'deg' : 'px'}`;
      transform[part] = convert(part, text, this.unitOf(part), element);
    }
    return transform;
  }
}

function convert(part: TransformPart, text: string, unit: string, element: StyledElement): number {
  return quantityIn(unit, text, element, part === 'y' ? 'own height' : 'own width') ?? 0;
}
