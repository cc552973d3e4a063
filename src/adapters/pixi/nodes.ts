import type { Container, Sprite } from 'pixi.js';
import { type CocosNode, mapNodes } from '../../cocos/node.js';
import {
  DEGREES_PER_RADIAN,
  type Members,
  type ScreenCocosOptions,
  byte,
  channels,
  checkCocosOptions,
  flippable,
  image,
  same,
  scaled,
  upwards,
  viewOf,
} from '../common/cocos-view.js';
import { forEachCopy } from './copies.js';
import { showTexture } from './images.js';

type Options = ScreenCocosOptions<Sprite, Container>;

/**
 * Lets the actions of `cueframe/cocos` play on containers, in Cocos's units: y up, degrees
 * clockwise, and 0 to 255 for opacity and colour. Returns a function that undoes this.
 *
 * @example
 * // In a browser:
 * import { cc, fromCocos } from 'cueframe/cocos';
 * import { Sprite } from 'pixi.js';
 *
 * mapCocosNodes({ height: 180 }); // Cocos's y is 0 at 180 pixels from the top.
 * new Stage().play(new Sprite(), fromCocos(cc.moveTo(1, 280, 90)));
 */
export function mapCocosNodes(options: ScreenCocosOptions<Sprite, Container> = {}): () => void {
  checkCocosOptions(options);
  const toNode = (node: Container): CocosNode =>
    viewOf(
      node,
      {
        isDestroyed: () => node.destroyed,
        onDestroyed: (listener) => node.once('destroyed', listener),
        remove: () => node.removeFromParent(),
      },
      () => membersOf(node, options),
    );
  const unmaps: (() => void)[] = [];
  const stop = forEachCopy((kind) => unmaps.push(mapNodes(kind, toNode)));
  return () => {
    stop();
    for (const unmap of unmaps) unmap();
  };
}

function isSprite(node: Container): node is Sprite {
  return 'renderPipeId' in node && node.renderPipeId === 'sprite';
}

function membersOf(node: Container, { height, show = showTexture }: Options): Members {
  const [scaleX, flippedX] = flippable(node.scale, 'x');
  const [scaleY, flippedY] = flippable(node.scale, 'y');
  return {
    x: same(node, 'x'),
    y: upwards(node, height),
    rotation: same(node, 'angle'),
    scaleX,
    scaleY,
    flippedX,
    flippedY,
    width: same(node, 'width'),
    height: same(node, 'height'),
    // With y down, a slant that looks the same has the other sign.
    skewX: scaled(node.skew, 'x', -DEGREES_PER_RADIAN),
    skewY: scaled(node.skew, 'y', -DEGREES_PER_RADIAN),
    opacity: byte(node, 'alpha'),
    visible: same(node, 'visible'),
    ...channels(
      () => node.tint,
      (tint) => (node.tint = tint),
    ),
    ...(isSprite(node) && {
      image: image(
        () => node.texture,
        (texture) => showTexture(node, texture),
        (value) => show(node, value),
      ),
    }),
  };
}
