import { banFromManagers } from '../../cocos/manager.js';
import type { CocosNode } from '../../cocos/node.js';
import { checkFunction, checkNumber, checkObject } from '../../errors.js';

/** Options of `mapCocosNodes`. */
export interface CocosOptions<Sprite> {
  /** Shows the images of an `Animate`: what `showSheet` returns, for one. */
  show?: ((sprite: Sprite, image: never) => void) | undefined;
}

/** Options of `mapCocosNodes` in an engine whose y points down. */
export interface ScreenCocosOptions<Sprite, Node> extends CocosOptions<Sprite> {
  /** The engine's y at which Cocos's y is 0, or a function of the node that gives it. 0 by default. */
  height?: number | ((node: Node) => number) | undefined;
}

/** One member of a Cocos node, in Cocos's units. */
export type Member<Value = unknown> = readonly [read: () => Value, write: (value: never) => void];

export type Members = { readonly [Key in keyof CocosNode]?: Member };

export const DEGREES_PER_RADIAN: number = 180 / Math.PI;

export function checkCocosOptions<Options extends ScreenCocosOptions<never, never>>(
  options: Options,
): Options {
  const { show, height = 0 } = checkObject('mapCocosNodes(): options', options);
  if (show !== undefined) checkFunction('mapCocosNodes(): show', show);
  if (typeof height !== 'function') checkNumber('mapCocosNodes(): height', height);
  return options;
}

/** A property that means the same in Cocos. */
export function same<Holder>(holder: Holder, key: keyof Holder): Member {
  return [() => holder[key], (value) => (holder[key] = value)];
}

/** A number that Cocos counts in other units: `factor` of them to each of the engine's. */
export function scaled<Key extends string>(
  holder: Record<Key, number>,
  key: Key,
  factor: number,
): Member {
  return [() => holder[key] * factor + 0, (value: number) => (holder[key] = value / factor + 0)];
}

/** A number from 0 to 1, which Cocos counts from 0 to 255. */
export function byte<Key extends string>(holder: Record<Key, number>, key: Key): Member {
  return [() => Math.round(holder[key] * 255), (value: number) => (holder[key] = value / 255)];
}

/** A scale and its flip, for an engine that flips by a negative scale. */
export function flippable<Key extends string>(
  scale: Record<Key, number>,
  key: Key,
): [scale: Member, flipped: Member] {
  let sign = 1;
  const flip = (flipped: boolean): void => {
    if (flipped === sign < 0) return;
    sign = -sign;
    scale[key] *= -1;
  };
  return [
    [() => sign * scale[key], (value: number) => (scale[key] = sign * value)],
    [() => sign < 0, flip],
  ];
}

/** The y of a node on a screen, measured upwards from `height`. */
export function upwards<Node extends { y: number }>(
  node: Node,
  height: number | ((node: Node) => number) = 0,
): Member {
  const zero = typeof height === 'number' ? () => height : () => height(node);
  return [() => zero() - node.y, (y: number) => (node.y = zero() - y)];
}

/** The channels of a colour that is held as 0xRRGGBB. */
export function channels(read: () => number, write: (rgb: number) => void): Members {
  const channel = (shift: number): Member => [
    () => (read() >> shift) & 255,
    (value: number) => write((read() & ~(255 << shift)) | ((value & 255) << shift)),
  ];
  return { r: channel(16), g: channel(8), b: channel(0) };
}

/** An `Animate`'s image: `show` takes what it is given, and `restore` what `read` gave. */
export function image<Shown>(
  read: () => Shown,
  restore: (shown: Shown) => void,
  show: (image: never) => void,
): Member {
  const seen = new WeakSet<object>();
  const remember = (): Shown => {
    const shown = read();
    seen.add(shown as object);
    return shown;
  };
  return [remember, (value) => (seen.has(value) ? restore(value) : show(value))];
}

/**
 * A Cocos node made of members. Each reads back what was written for as long as the engine's value
 * stands, so an angle that the engine wraps, or a rounding between units, never shows. Once the
 * target is destroyed, its actions are removed and the view leaves it alone.
 */
export function viewOf(
  target: object,
  life: { isDestroyed(): boolean; onDestroyed(listener: () => void): void; remove(): void },
  membersOf: () => Members,
): CocosNode {
  const view: CocosNode = {
    get running() {
      return !life.isDestroyed();
    },
    removeFromParent: () => life.isDestroyed() || life.remove(),
  };
  if (life.isDestroyed()) {
    banFromManagers(target);
    // The action that asked is under way, and must find numbers to read.
    return new Proxy(view, { has: () => true, get: (_, key) => Reflect.get(view, key) ?? 0 });
  }
  life.onDestroyed(() => banFromManagers(target));
  for (const [key, [read, write]] of Object.entries(membersOf())) {
    let known: unknown = 0;
    let held: unknown;
    Object.defineProperty(view, key, {
      enumerable: true,
      get() {
        const now = life.isDestroyed() ? held : read();
        if (now !== held) known = held = now;
        return known;
      },
      set(value: never) {
        if (life.isDestroyed()) return;
        write(value);
        known = value;
        held = read();
      },
    });
  }
  return view;
}
