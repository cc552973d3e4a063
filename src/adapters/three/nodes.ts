import {
  type BufferGeometry,
  type Color,
  type Material,
  Object3D,
  type Sprite,
  type Texture,
} from 'three';
import { mapNodes } from '../../cocos/node.js';
import { fail } from '../../errors.js';
import {
  type CocosOptions,
  DEGREES_PER_RADIAN,
  type Member,
  type Members,
  channels,
  checkCocosOptions,
  flippable,
  image,
  same,
  scaled,
  viewOf,
} from '../common/cocos-view.js';
import { type Textured, showQuad } from './images.js';
import { type Node, destroyed } from './lifetimes.js';
import { isSprite, mirrorByScale } from './sprites.js';

/**
 * Lets the actions of `cueframe/cocos` play on 3D objects, in Cocos's units: degrees clockwise, and
 * 0 to 255 for opacity and colour. Returns a function that undoes this.
 *
 * @example
 * import { cc, fromCocos } from 'cueframe/cocos';
 * import { Mesh } from 'three';
 *
 * const unmap = mapCocosNodes();
 * const gem = new Mesh();
 * new Stage().play(gem, fromCocos(cc.moveBy(1, 3, 0))).finish();
 * console.log(gem.position.x); // 3
 * unmap();
 */
export function mapCocosNodes(options: CocosOptions<Textured> = {}): () => void {
  checkCocosOptions(options);
  return mapNodes(Object3D, (node: Node) =>
    viewOf(
      node,
      {
        isDestroyed: () => destroyed.has(node),
        onDestroyed: (listener) =>
          node.addEventListener('dispose', () => {
            destroyed.add(node);
            listener();
          }),
        remove: () => node.removeFromParent(),
      },
      () => ({
        ...(isSprite(node) ? spriteTransformOf(node as Sprite) : transformOf(node)),
        ...surfaceOf(node, options),
      }),
    ),
  );
}

function transformOf(node: Node): Members {
  const { position, rotation, scale } = node;
  const [scaleX, flippedX] = flippable(scale, 'x');
  const [scaleY, flippedY] = flippable(scale, 'y');
  return {
    x: same(position, 'x'),
    y: same(position, 'y'),
    z: same(position, 'z'),
    // Cocos turns clockwise about z, and counter-clockwise about the other two.
    rotation: scaled(rotation, 'z', -DEGREES_PER_RADIAN),
    rotationX: scaled(rotation, 'x', DEGREES_PER_RADIAN),
    rotationY: scaled(rotation, 'y', DEGREES_PER_RADIAN),
    scaleX,
    scaleY,
    scaleZ: same(scale, 'z'),
    flippedX,
    flippedY,
    visible: same(node, 'visible'),
  };
}

/** A sprite always faces the camera. Its material turns it, and its geometry mirrors it. */
function spriteTransformOf(sprite: Sprite): Members {
  const members = transformOf(sprite);
  const mirroring = ([read, write]: Member): Member => [
    read,
    (value) => {
      write(value);
      mirrorByScale(sprite);
    },
  ];
  const turn = (degrees: number): void => {
    // The object's own rotation still turns its children.
    sprite.material.rotation = sprite.rotation.z = -degrees / DEGREES_PER_RADIAN + 0;
  };
  return {
    ...members,
    rotation: [() => -sprite.material.rotation * DEGREES_PER_RADIAN + 0, turn],
    scaleX: mirroring(members.scaleX!),
    scaleY: mirroring(members.scaleY!),
    flippedX: mirroring(members.flippedX!),
    flippedY: mirroring(members.flippedY!),
  };
}

/** The material is looked up at each use, as a game may swap it. */
function surfaceOf(node: Node, { show = refuseImage }: CocosOptions<Textured>): Members {
  if (!node.material || Array.isArray(node.material)) return {};
  const surface = node as Node & Textured & { material: { color: Color } };
  return {
    opacity: opacityOf(surface),
    // A hex is sRGB, as Cocos's channels are. The colour's own r, g and b are linear.
    ...('color' in node.material &&
      channels(
        () => surface.material.color.getHex(),
        (hex) => surface.material.color.setHex(hex),
      )),
    ...('map' in node.material && { image: imageOf(surface, show) }),
  };
}

function opacityOf(surface: { material: Material }): Member {
  const write = (opacity: number): void => {
    const { material } = surface;
    material.opacity = opacity / 255;
    if (opacity < 255 && !material.transparent) material.transparent = material.needsUpdate = true;
  };
  return [() => Math.round(surface.material.opacity * 255), write];
}

function imageOf(surface: Textured, show: (surface: Textured, image: never) => void): Member {
  const maps = new WeakMap<BufferGeometry, Texture | null>();
  const read = (): BufferGeometry => {
    maps.set(surface.geometry, surface.material.map);
    return surface.geometry;
  };
  return image(
    read,
    (geometry) => showQuad(surface, geometry, maps.get(geometry)!),
    (value) => show(surface, value),
  );
}

function refuseImage(): never {
  fail('Animate: pass a show function, such as that of showSheet(), to mapCocosNodes().');
}
