import type Phaser from 'phaser';
import { describe, didYouMean, fail, isObject, reject } from '../../errors.js';
import type { Sheet, SheetFrame } from '../../sheets/types.js';
import { checkFits, imagesOf, layoutOf, pagesOf } from '../common/layout.js';
import { upright } from './upright.js';

type Texture = Phaser.Textures.Texture;
type Frame = Phaser.Textures.Frame;

/** An image or a sprite. */
export type Textured = Pick<Phaser.GameObjects.Image, 'texture' | 'scene'> & {
  setFrame(frame: string | number | Frame): unknown;
};

/** A `show` for frames of the sprite's own texture. Unlike `setFrame`, it refuses a missing one. */
export function showFrame(sprite: Textured, frame: string | number | Frame): void {
  if (!sprite?.setFrame || !sprite.scene) {
    reject('show(): the target', 'an image or sprite that is not destroyed', sprite);
  }
  const { texture } = sprite;
  const name = isObject(frame) ? undefined : String(frame);
  if (name !== undefined && !texture.has(name)) {
    const hint = didYouMean(name, texture.getFrameNames());
    fail(`showFrame(): the texture "${texture.key}" has no frame ${describe(frame)}.${hint}`);
  }
  sprite.setFrame(name ?? frame);
}

/** Makes a `show` for the clips of a sheet, from the texture of its page or of each of its pages. */
export function showSheet(
  sheet: Sheet,
  textures: Texture | readonly Texture[],
): (sprite: Textured, image: string) => void {
  const pages = pagesOf(sheet, textures);
  for (const page of pages) {
    if (!page?.manager) reject('showSheet(): a page', 'a Texture, from textures.get(key)', page);
    if (page.key === '__MISSING') fail('showSheet(): a texture is missing. Has its key loaded?');
  }
  for (const frame of sheet.frames) {
    const { width, height } = pages[frame.page ?? 0]!.source[0]!;
    checkFits(frame, width, height);
  }
  const frameOf = imagesOf(sheet, (frame) => cut(frame, pages[frame.page ?? 0]!));
  // Now, because turning a page in the middle of a fight would stutter.
  for (const { name } of sheet.frames) frameOf(name);
  return (sprite, image) => showFrame(sprite, frameOf(image));
}

/** The frame is not added to its texture, where it would change what a new sprite shows. */
function cut(frame: SheetFrame, page: Texture): Frame {
  const layout = layoutOf(frame);
  const { drawn } = layout;
  const { texture, x, y } = upright(page, layout);
  const made = texture.get('__BASE').clone();
  made.name = frame.name;
  made.setSize(drawn.w, drawn.h, x, y);
  made.setTrim(frame.sourceW, frame.sourceH, drawn.x, drawn.y, drawn.w, drawn.h);
  if (frame.anchor) {
    made.customPivot = true;
    made.pivotX = frame.anchor.x;
    made.pivotY = frame.anchor.y;
  }
  return made;
}
