// Files of other animation tools, which are refused by name.
import { fail } from '../errors.js';
import type { Field } from './syntax/field.js';

const EXPORT_AS =
  'Export it as Aseprite, TexturePacker or CreateJS JSON, a Cocos plist, Sparrow XML or a libGDX atlas.';
const USE_GRID = 'If its image is a grid, use gridSheet().';
const TILED = `This is a Tiled map or tileset, which is not read. ${USE_GRID}`;

const BY_TEXT: [sign: RegExp, message: string][] = [
  [
    /^[ \t]*\[gd_(resource|scene)\b/m,
    `This is a Godot resource (.tres or .tscn), which is not read. ${USE_GRID}`,
  ],
  [
    /^[ \t]*\[(Begin Action|Statedef) +-?\d|^[ \t]*\[(Info|Files)\][ \t]*(;|$)/im,
    'This is a MUGEN file (.air, .cns or .def), which is not read. Pack its images into an atlas.',
  ],
];

export function notASheet(cause: string): never {
  fail(`The file is not a known kind of sprite sheet: ${cause}. ${EXPORT_AS}`);
}

export function refuseOtherText(text: string): void {
  // The sign comes early, though perhaps after a long comment.
  const head = text.slice(0, 20_000);
  for (const [sign, message] of BY_TEXT) if (sign.test(head)) fail(message);
}

export function refuseOtherXml(rootName: string): void {
  if (rootName === 'tileset' || rootName === 'map') fail(TILED);
}

export function refuseOtherJson(root: Field): void {
  if (root.get('tiledversion').optional ?? root.get('tilewidth').optional) fail(TILED);
  if (root.get('piskel').optional) {
    fail('This is a Piskel document. Export it as a PNG with its PixiJS data file, and pass that.');
  }
}
