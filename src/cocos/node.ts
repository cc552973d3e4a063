import { checkFunction, checkNumber, checkObject, fail } from '../errors.js';

/**
 * What actions read and write, in the engine's units: y up, degrees clockwise, and 0 to 255 for
 * opacity and colour. A target needs only the members that its actions use.
 */
export interface CocosNode {
  x?: number;
  y?: number;
  /** Moved by a point with a `z`, if the node has one. */
  z?: number;
  rotation?: number;
  /** With `rotationY` and `rotation`, the three angles of a 3D rotation. */
  rotationX?: number;
  rotationY?: number;
  /** With `rotationSkewY`, what a rotation by two different angles writes. */
  rotationSkewX?: number;
  rotationSkewY?: number;
  scaleX?: number;
  scaleY?: number;
  /** Scaled with the other two, if the node has it. */
  scaleZ?: number;
  skewX?: number;
  skewY?: number;
  opacity?: number;
  r?: number;
  g?: number;
  b?: number;
  visible?: boolean;
  flippedX?: boolean;
  flippedY?: boolean;
  width?: number;
  height?: number;
  /** A progress bar's value, 0 to 100. */
  percentage?: number;
  /** The sprite frame that `Animate` shows. */
  image?: unknown;
  /** A `Follow` ends when this is false on the node that it follows. */
  readonly running?: boolean;
  /** Called by `RemoveSelf`. */
  removeFromParent?(cleanup: boolean): void;
  /** Called by `Animate` for each frame that has `userInfo`. */
  onFrameDisplayed?(userInfo: object): void;
  /** Called by `ActionTween` in place of writing the property. */
  updateTweenAction?(value: number, key: string): void;
}

/** A node whose numbers are read by name. */
export type NumericNode = Record<string, number>;

interface Mapping {
  readonly toNode: (target: never) => CocosNode;
  readonly views: WeakMap<object, CocosNode>;
}

/** By prototype, or by single target. Weak, so that nothing is added to or kept of a target. */
const mappings = new WeakMap<object, Mapping>();

/**
 * Lets actions play on the instances of a class, or on one object, of another shape. `toNode` makes
 * a view of a target, once, which actions then read and write. Everything else (callbacks,
 * `getTarget`, the manager) keeps dealing in the target itself. Returns a function that undoes
 * this.
 *
 * @example
 * const sprite = { alpha: 1 };
 * mapNodes(sprite, (target) => ({
 *   get opacity() {
 *     return target.alpha * 255;
 *   },
 *   set opacity(value) {
 *     target.alpha = value / 255;
 *   },
 * }));
 * new Stage().play(sprite, fromCocos(cc.fadeOut(1))).finish();
 * console.log(sprite.alpha); // 0
 */
export function mapNodes<Target extends object>(
  kind: (abstract new (...args: never[]) => Target) | Target,
  toNode: (target: Target) => CocosNode,
): () => void {
  const key = checkObject('mapNodes(): kind', typeof kind === 'function' ? kind.prototype : kind);
  const mapping = { toNode: checkFunction('mapNodes(): toNode', toNode), views: new WeakMap() };
  mappings.set(key, mapping);
  return () => {
    if (mappings.get(key) === mapping) mappings.delete(key);
  };
}

/**
 * The view that `mapNodes` gives of a target, or else the target itself. An action of your own
 * should read and write its target through this. An action of your own should read and write its
 * target through this.
 *
 * @example
 * const sprite = { position: { x: 5, y: 0 } };
 * mapNodes(sprite, ({ position }) => position);
 * console.log(nodeOf(sprite).x); // 5
 */
export function nodeOf(target: object): CocosNode {
  checkObject('nodeOf(): target', target);
  for (let key: object | null = target; key; key = Object.getPrototypeOf(key)) {
    const mapping = mappings.get(key);
    if (!mapping) continue;
    let view = mapping.views.get(target);
    if (!view) {
      view = checkObject('mapNodes(): the result of toNode', mapping.toNode(target as never));
      mapping.views.set(target, view);
    }
    return view;
  }
  return target;
}

/** The node of a target that must have `keys`: writing a missing one would add it. */
export function nodeWith(who: string, target: object, keys: readonly string[]): CocosNode {
  const node = nodeOf(target);
  for (const key of keys) {
    if (!(key in node)) fail(`${who}: the target has no "${key}". Add it, or use mapNodes().`);
  }
  return node;
}

/** The node of a target, and which of `keys` to animate: depth is optional, the rest is not. */
export function numericNode(who: string, target: object, keys: string[]): [NumericNode, string[]] {
  const node = nodeOf(target) as NumericNode;
  const used = keys.filter((key) => key in node || (key !== 'z' && key !== 'scaleZ'));
  nodeWith(who, target, used);
  for (const key of used) checkNumber(`${who}: the target's ${key}`, node[key]);
  return [node, used];
}
