import type Phaser from 'phaser';
import type { Corner, Layout } from '../common/layout.js';

type Texture = Phaser.Textures.Texture;

/**
 * Where a frame lies the right way up. Phaser cannot draw a mirrored frame, and not all its
 * renderers a rotated one. So those are cut from a copy of the page that is turned as a whole.
 */
export function upright(page: Texture, layout: Layout): { texture: Texture; x: number; y: number } {
  const origin = layout.packedCorner([0, 0]);
  const axis = (corner: Corner): Corner => {
    const [x, y] = layout.packedCorner(corner);
    return [x - origin[0], y - origin[1]];
  };
  const [across, down] = [axis([1, 0]), axis([0, 1])];
  const { x, y, w, h } = layout.packed;
  if (across[0] === 1 && down[1] === 1) return { texture: page, x, y };

  const { width, height } = page.source[0]!;
  const turn = new DOMMatrix([across[0], down[0], across[1], down[1], 0, 0]).translate(
    -origin[0] * width,
    -origin[1] * height,
  );
  const corner = turn.transformPoint({ x: x + origin[0] * w, y: y + origin[1] * h });
  const key = `${page.key} (cueframe ${across} ${down})`;
  const texture = page.manager.exists(key) ? page.manager.get(key) : addTurned(page, key, turn);
  return { texture, x: corner.x, y: corner.y };
}

function addTurned(page: Texture, key: string, turn: DOMMatrix): Texture {
  const { manager } = page;
  const { image, width, height, scaleMode } = page.source[0]!;
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = turn.a ? [width, height] : [height, width];
  const context = canvas.getContext('2d')!;
  context.setTransform(turn);
  context.drawImage(image as CanvasImageSource, 0, 0);
  const texture = manager.addCanvas(key, canvas)!;
  texture.setFilter(scaleMode);
  manager.once(`removetexture-${page.key}`, () => manager.exists(key) && manager.remove(key));
  return texture;
}
