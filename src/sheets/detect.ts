// Finds a file's format by its content, and hands it to that format's reader.
import { fail } from '../errors.js';
import type { Draft } from './draft.js';
import { isAseprite, readAseprite } from './formats/aseprite.js';
import { readCocosAnimations } from './formats/cocos-animations.js';
import { readCocosFrames } from './formats/cocos-frames.js';
import { isLibgdx, readLibgdx } from './formats/libgdx.js';
import { readSparrow } from './formats/sparrow.js';
import { readTexturePacker } from './formats/texturepacker.js';
import { quote } from './names.js';
import { toText } from './syntax/decode.js';
import { parseJson } from './syntax/json.js';
import { readPlist } from './syntax/plist.js';
import { parseXmlRoot, rootName } from './syntax/xml.js';

export function readDraft(source: unknown): Draft {
  const warnings: string[] = [];
  const draft = readText(toText(source, warnings));
  if (!draft.frames.length && !draft.clips?.length) {
    fail('The sheet has no frames. Check that the export includes some, and export it again.');
  }
  return { ...draft, warnings: warnings.concat(draft.warnings ?? []) };
}

function readText(text: string): Draft {
  const start = text.trimStart();
  if (!start) fail('The file is empty. Export or copy it again.');
  if (start.startsWith('<')) return readXml(text);
  // An atlas starts with the name of its image, which may well be "[hero].png".
  if (/^(\{\s*("|\}|\/|$)|\[\s*([[{"\]]|$))/.test(start)) return readJson(text);
  if (isLibgdx(text)) return readLibgdx(text);
  if (/^[^\n]*\.(json|xml|plist|atlas|txt)\s*$/i.test(start)) {
    fail(`${quote(start)} looks like a path. Load that file, and pass its contents.`);
  }
  if (/^([{[]|\/[/*])/.test(start)) return readJson(text);
  notASheet(`it starts with ${quote(start.slice(0, 20))}`);
}

function readJson(text: string): Draft {
  const root = parseJson(text);
  if (!root.isDictionary || !(root.get('frames').optional ?? root.get('textures').optional)) {
    notASheet('it is JSON with no "frames" or "textures"');
  }
  return isAseprite(root) ? readAseprite(root) : readTexturePacker(root);
}

function readXml(text: string): Draft {
  const name = rootName(text);
  if (name?.toLowerCase() === 'html') {
    fail('This is a web page. A server may have sent it for a missing file: check the address.');
  }
  if (name && name !== 'TextureAtlas' && name !== 'plist') {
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

function notASheet(cause: string): never {
  fail(
    `The file is not a known kind of sprite sheet: ${cause}. Export it as Aseprite or ` +
      'TexturePacker JSON, a Cocos plist, Sparrow XML or a libGDX atlas.',
  );
}
