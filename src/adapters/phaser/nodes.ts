import type Phaser from 'phaser';
import { mapNodes } from '../../cocos/node.js';
import { reject } from '../../errors.js';
import {
  type Members,
  type ScreenCocosOptions,
  byte,
  channels,
  checkCocosOptions,
  image,
  same,
  upwards,
  viewOf,
} from '../common/cocos-view.js';
import { showFrame, shownFrame } from './images.js';

type GameObject = Phaser.GameObjects.GameObject;
/** Every member that is mapped. Each kind of game object has some of them. */
type Sprite = Phaser.GameObjects.Sprite;

/**
 * Lets the actions of `cueframe/cocos` play on game objects, given the `Phaser` that the game uses.
 * They keep Cocos's units: y up, degrees clockwise, and 0 to 255 for opacity and colour. Returns a
 * function that undoes this.
 *
 * @example
 * // In a browser:
 * import * as Phaser from 'phaser';
 *
 * mapCocosNodes(Phaser, { height: 180 }); // Cocos's y is 0 at 180 pixels from the top.
 */
export function mapCocosNodes(
  phaser: { GameObjects: { GameObject: new (...args: never[]) => Phaser.GameObjects.GameObject } },
  options: ScreenCocosOptions<Phaser.GameObjects.Sprite, Phaser.GameObjects.GameObject> = {},
): () => void {
  const kind = phaser?.GameObjects?.GameObject;
  if (!kind) reject('mapCocosNodes(): phaser', 'the Phaser namespace', phaser);
  checkCocosOptions(options);
  return mapNodes(kind, (node: GameObject) =>
    viewOf(
      node,
      {
        isDestroyed: () => !node.scene,
        onDestroyed: (listener) => node.once('destroy', listener),
        remove() {
          node.parentContainer?.remove(node);
          node.removeFromDisplayList().removeFromUpdateList();
        },
      },
      () => membersOf(node as Sprite, options),
    ),
  );
}

function membersOf(
  node: Sprite,
  { height, show = showFrame }: ScreenCocosOptions<Sprite, GameObject>,
): Members {
  const has = (key: keyof Sprite): boolean => key in node;
  return {
    ...(has('angle') && {
      x: same(node, 'x'),
      y: upwards(node, height),
      rotation: same(node, 'angle'),
      scaleX: same(node, 'scaleX'),
      scaleY: same(node, 'scaleY'),
    }),
    ...(has('displayWidth') && {
      width: same(node, 'displayWidth'),
      height: same(node, 'displayHeight'),
    }),
    ...(has('alpha') && { opacity: byte(node, 'alpha') }),
    ...(has('visible') && { visible: same(node, 'visible') }),
    ...(has('flipX') && { flippedX: same(node, 'flipX'), flippedY: same(node, 'flipY') }),
    ...(has('tintTopLeft') &&
      channels(
        () => node.tintTopLeft,
        (tint) => node.setTint(tint),
      )),
    ...(has('setFrame') && {
      image: image(
        () => shownFrame(node),
        (frame) => showFrame(node, frame),
        (value) => show(node, value),
      ),
    }),
  };
}
