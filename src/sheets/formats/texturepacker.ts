// TexturePacker's JSON, as PixiJS and Phaser use it: a hash, an array, or several pages.
import type { Draft } from '../draft.js';
import { animateNumberingOf } from '../numbering.js';
import type { Field } from '../syntax/field.js';
import { frameRecords, readAnimations, readJsonFrame, readJsonPage } from './json-frames.js';

export function readTexturePacker(root: Field): Draft {
  const meta = root.get('meta');
  const textures = root.get('textures').optional?.items();
  const isAnimate = /Adobe (Animate|Flash)/.test(meta.get('app').optional?.text() ?? '');
  const frames = (textures ?? [root]).flatMap((texture, page) =>
    frameRecords(texture.get('frames')).map(([name, record]) => ({
      frame: readJsonFrame(name, record, page),
      numbering: isAnimate ? animateNumberingOf(name) : undefined,
    })),
  );
  return {
    format: 'texturepacker',
    pages: (textures ?? [meta]).map(readJsonPage),
    frames,
    clips: readAnimations(root),
    related: meta.get('related_multi_packs').texts(),
  };
}
