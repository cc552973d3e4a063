// TexturePacker's JSON, as PixiJS and Phaser use it: a hash, an array, or several pages.
import type { Draft, DraftFrame } from '../draft.js';
import { animateNumberingOf } from '../numbering.js';
import type { Field } from '../syntax/field.js';
import { frameRecords, readAnimations, readJsonFrame, readJsonPage } from './json-frames.js';

export function readTexturePacker(root: Field): Draft {
  const meta = root.get('meta');
  const isAnimate = /Adobe (Animate|Flash)/.test(meta.get('app').optional?.text() ?? '');
  const framesOf = (texture: Field, page: number): DraftFrame[] =>
    Array.from(frameRecords(texture.get('frames')), ([name, record]) => ({
      frame: readJsonFrame(name, record, page),
      numbering: isAnimate ? animateNumberingOf(name) : undefined,
    }));
  const textures = root.get('textures').optional;
  const frames = Array.from(textures?.items() ?? [root], framesOf).flat();
  return {
    format: 'texturepacker',
    pages: Array.from(textures?.items() ?? [meta], readJsonPage),
    frames,
    clips: readAnimations(root),
    related: meta.get('related_multi_packs').texts(),
  };
}
