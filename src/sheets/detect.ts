// Finds a file's format by its content, and hands it to that format's reader.
import { fail } from '../errors.js';
import type { Draft, ReadOptions } from './draft.js';
import { isAseprite, readAseprite } from './formats/aseprite/read.js';
import { readCocosAnimations } from './formats/cocos-animations.js';
import { readCocosFrames } from './formats/cocos-frames.js';
import { isCreateJs, readCreateJs } from './formats/createjs.js';
import { isLibgdx, readLibgdx } from './formats/libgdx.js';
import { isPhaserAnimations, readPhaserAnimations } from './formats/phaser-animations.js';
import { readSparrow } from './formats/sparrow.js';
import { readTexturePacker } from './formats/texturepacker.js';
import { quote } from './names.js';
import { notASheet, refuseOtherJson, refuseOtherText, refuseOtherXml } from './other-kinds.js';
import { toText } from './syntax/decode.js';
import { parseJson } from './syntax/json.js';
import { readPlist } from './syntax/plist.js';
import { parseXmlRoot, rootName } from './syntax/xml.js';

export function readDraft(source: unknown, options: ReadOptions): Draft {
  const warnings: string[] = [];
  const draft = readText(toText(source, warnings), options);
  if (!draft.frames.length && !draft.clips?.length && !draft.textureClips?.length) {
    fail('The sheet has no frames. Check that the export includes some, and export it again.');
  }
  return { ...draft, warnings: warnings.concat(draft.warnings ?? []) };
}

function readText(text: string, options: ReadOptions): Draft {
  const start = text.trimStart();
  if (!start) fail('The file is empty. Export or copy it again.');
  if (start.startsWith('<')) return readXml(text);
  // An atlas starts with the name of its image, which may well be "[hero].png".
  if (/^(\{\s*("|\}|\/|$)|\[\s*([[{"\]]|$))/.test(start)) return readJson(text, options);
  if (isLibgdx(text)) return readLibgdx(text);
  refuseOtherText(text);
  if (/^[^\n]*\.(json|xml|plist|atlas|txt)\s*$/i.test(start)) {
    fail(`${quote(start)} looks like a path. Load that file, and pass its contents.`);
  }
  if (/^([{[]|\/[/*])/.test(start)) return readJson(text, options);
  notASheet(`it starts with ${quote(start.slice(0, 20))}`);
}

function readJson(text: string, options: ReadOptions): Draft {
  const root = parseJson(text);
  if (root.isDictionary) {
    if (isPhaserAnimations(root)) return readPhaserAnimations(root);
    if (isCreateJs(root)) return readCreateJs(root, options);
    if (isAseprite(root)) return readAseprite(root, options);
    if (root.get('frames').optional ?? root.get('textures').optional)
      return readTexturePacker(root);
    refuseOtherJson(root);
  }
  notASheet('it is JSON with no "frames" or "textures", and no "anims"');
}

function readXml(text: string): Draft {
  const name = rootName(text);
  if (name?.toLowerCase() === 'html') {
    fail('This is a web page. A server may have sent it for a missing file: check the address.');
  }
  if (name && name !== 'TextureAtlas' && name !== 'plist') {
    refuseOtherXml(name);
    notASheet(`it is XML whose root is ${quote(name)}`);
  }
  const element = parseXmlRoot(text);
  if (element.name === 'TextureAtlas') return readSparrow(element);
  const root = readPlist(element);
  const frames = root.get('frames').optional && readCocosFrames(root);
  const animations = root.get('animations').optional && readCocosAnimations(root);
  if (frames && animations) return { ...animations, ...frames };
  return frames ?? animations ?? notASheet('it is a plist with no "frames" or "animations"');
}
