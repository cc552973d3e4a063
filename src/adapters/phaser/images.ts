import type Phaser from 'phaser';
import { describe, didYouMean, fail, isObject, reject } from '../../errors.js';
import type { Sheet, SheetFrame } from '../../sheets/types.js';
import { checkFits, imagesOf, layoutOf, pagesOf } from '../common/layout.js';
import { upright } from './upright.js';

type Texture = Phaser.Textures.Texture;
type Frame = Phaser.Textures.Frame;

/** What some kinds of game object have, beyond `Textured`. */
interface Members {
  frame?: Frame;
  displayFrame?: Frame;
  setTexture?(key: string, frame: string): unknown;
}

/** An image, a sprite or a tile sprite. */
export type Textured = Pick<Phaser.GameObjects.Image, 'texture' | 'scene'> & {
  setFrame(frame: string | number | Phaser.Textures.Frame): unknown;
};

/**
 * A `show` for frames of the sprite's own texture. Unlike `setFrame`, it refuses a missing one. A
 * number is a frame's index in a sprite sheet.
 *
 * @example
 * // In a browser:
 * const run = flipbook(['run1', 'run2'], { fps: 12, show: showFrame });
 */
export function showFrame(sprite: Textured, frame: string | number | Phaser.Textures.Frame): void {
  if (!sprite?.setFrame || !sprite.scene) {
    reject('show(): the target', 'an image or sprite that is not destroyed', sprite);
  }
  if (isObject(frame)) return showByObject(sprite, frame as Frame);
  const { texture } = shownFrame(sprite);
  const name = String(frame);
  if (!texture.has(name)) {
    const hint = didYouMean(name, texture.getFrameNames());
    fail(`showFrame(): the texture "${texture.key}" has no frame ${describe(frame)}.${hint}`);
  }
  sprite.setFrame(name);
}

/** In Phaser 3, a TileSprite's own `frame` is the canvas that it tiles into. */
export function shownFrame(sprite: Textured): Frame {
  const { displayFrame, frame } = sprite as Members;
  return displayFrame ?? frame!;
}

/** Names are used where they can be, since a TileSprite's `setFrame` takes nothing else. */
function showByObject(sprite: Textured, frame: Frame): void {
  const { texture, name } = frame;
  if (!texture?.manager) fail('show(): the texture of this frame was removed. Load it again.');
  const named = sprite as Members;
  if (!named.setTexture || !texture.has(name) || texture.get(name) !== frame)
    sprite.setFrame(frame);
  else if (texture === shownFrame(sprite).texture) sprite.setFrame(name);
  else named.setTexture(texture.key, name);
}

/**
 * Makes a `show` with which `flipbook` draws a sheet's images. It takes the texture of the sheet's
 * page, or an array with that of each page.
 *
 * @example
 * // In a browser:
 * import { readSheet } from 'cueframe/sheets';
 *
 * declare const scene: Phaser.Scene;
 * const sheet = readSheet(scene.cache.binary.get('knight'));
 * const show = showSheet(sheet, scene.textures.get('knight'));
 * const attack = flipbook(sheet.clip('attack'), { show });
 */
export function showSheet(
  sheet: Sheet,
  textures: Phaser.Textures.Texture | readonly Phaser.Textures.Texture[],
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

/** Adds the frame to its texture, since pixel-perfect input and much else look frames up by name. */
function cut(frame: SheetFrame, page: Texture): Frame {
  const layout = layoutOf(frame);
  const { drawn } = layout;
  const { texture, x, y } = upright(page, layout);
  const made = texture.get('__BASE').clone();
  made.setSize(drawn.w, drawn.h, x, y);
  made.setTrim(frame.sourceW, frame.sourceH, drawn.x, drawn.y, drawn.w, drawn.h);
  if (frame.anchor) {
    made.customPivot = true;
    made.pivotX = frame.anchor.x;
    made.pivotY = frame.anchor.y;
  }
  return register(made, frame.name);
}

/** A frame that is already there is used if it is the same, and is never replaced. */
function register(made: Frame, wanted: string): Frame {
  const { texture } = made;
  const frames = texture.frames as Record<string, Frame>;
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? wanted : `${wanted} (${copy})`;
    if (texture.has(name) && name !== '__BASE' && shapeOf(frames[name]!) === shapeOf(made)) {
      return frames[name]!;
    }
    // To Phaser, no name means the first frame.
    if (!name || name in frames) continue;
    // Not `texture.add`, which would change what a new sprite of this texture shows.
    made.name = name;
    texture.frameTotal++;
    return (frames[name] = made);
  }
}

function shapeOf(frame: Frame): string {
  const { cutX, cutY, cutWidth, cutHeight, x, y, realWidth, realHeight, rotated } = frame;
  const pivot = frame.customPivot && [frame.pivotX, frame.pivotY];
  return [cutX, cutY, cutWidth, cutHeight, x, y, realWidth, realHeight, rotated, pivot].join();
}
