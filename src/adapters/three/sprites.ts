// A Sprite is drawn unlike a Mesh. It ignores the sign of its scale, and is culled as if its
// geometry were always a unit square.
import type { BufferGeometry, Object3D } from 'three';

type Shaped = Pick<Object3D, 'frustumCulled'> & { geometry: BufferGeometry };

/** -1 along each axis that is mirrored. */
type Signs = readonly [x: number, y: number];

const signsOf = new WeakMap<object, Signs>();
const mirrorsOf = new WeakMap<BufferGeometry, Map<string, BufferGeometry>>();
const originalOf = new WeakMap<BufferGeometry, BufferGeometry>();

export function isSprite(object: object): boolean {
  return 'isSprite' in object && object.isSprite === true;
}

export function setSpriteGeometry(sprite: Shaped, geometry: BufferGeometry): void {
  sprite.frustumCulled = false;
  sprite.geometry = mirrored(geometry, signsOf.get(sprite));
}

/** Mirrors a sprite where its scale is negative, and keeps it so as its images change. */
export function mirrorByScale(sprite: Shaped & Pick<Object3D, 'scale'>): void {
  const signs: Signs = [sprite.scale.x < 0 ? -1 : 1, sprite.scale.y < 0 ? -1 : 1];
  signsOf.set(sprite, signs);
  sprite.geometry = mirrored(sprite.geometry, signs);
}

function mirrored(geometry: BufferGeometry, [x, y]: Signs = [1, 1]): BufferGeometry {
  const original = originalOf.get(geometry) ?? geometry;
  if (x > 0 && y > 0) return original;
  const mirrors = mirrorsOf.get(original) ?? new Map<string, BufferGeometry>();
  mirrorsOf.set(original, mirrors);
  const key = `${x} ${y}`;
  if (!mirrors.has(key)) mirrors.set(key, makeMirror(original, [x, y]));
  return mirrors.get(key)!;
}

function makeMirror(original: BufferGeometry, [x, y]: Signs): BufferGeometry {
  const mirror = original.clone().scale(x, y, 1);
  // One mirroring turns the triangles away from the camera.
  if (x !== y) mirror.index?.array.reverse();
  originalOf.set(mirror, original);
  original.addEventListener('dispose', () => mirror.dispose());
  return mirror;
}
