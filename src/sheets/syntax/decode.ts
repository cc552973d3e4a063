// Turns what the caller has into text, and recognises files that are passed by mistake.
import { CueframeError, fail, isObject, reject } from '../../errors.js';
import { MAX_DEPTH, checkFileSize } from '../limits.js';

const PASS_DATA = 'Pass the data file that was exported with it (.json, .xml, .plist or .atlas).';

/** First bytes. Those above 0x7f are wildcards, as they do not survive being read as text. */
const NOT_SHEETS: [signature: RegExp, message: string][] = [
  [/^.PNG\r?\n/s, `This is a PNG image. ${PASS_DATA}`],
  [/^(\xff\xd8\xff|.{4,6}(JFIF|Exif)\0)/s, `This is a JPEG image. ${PASS_DATA}`],
  [/^GIF8[79]a/, `This is a GIF image. ${PASS_DATA}`],
  [/^RIFF.{2,4}WEBP/s, `This is a WebP image. ${PASS_DATA}`],
  [/^(BM.{2,4}\0{4}|8BPS\0|.KTX \d\d|CCZ!|.{4}ftypavif)/s, `This is an image. ${PASS_DATA}`],
  [/^Elecbyte(Spr|Snd)/, 'This is a MUGEN .sff or .snd file. Pack its images into an atlas.'],
  [/^bplist\d\d/, 'This is a binary plist. Convert it to XML: plutil -convert xml1 FILE'],
  [
    /^.{3}\0\xe0\xa5/s,
    'This is an Aseprite document. Use File > Export Sprite Sheet, with JSON Data and Tags.',
  ],
  // eslint-disable-next-line no-control-regex
  [/^(PK\x03\x04|\x1f.\x08)/s, 'This is a compressed archive. Unpack it first.'],
  [
    /^version https:\/\/git-lfs/,
    'This is a Git LFS pointer, not the file itself. Run: git lfs pull',
  ],
];

/** The text of a file, with no byte-order mark and with every line ending as "\n". */
export function toText(source: unknown, warnings: string[]): string {
  const text = typeof source === 'string' ? checkText(source) : fromObject(source, warnings);
  const unmarked = text.replace(/^\uFEFF+/, '');
  if (!unmarked.includes('\r')) return unmarked;
  // In pieces, because replacing millions at once takes gigabytes.
  return unmarked.replace(/[^]{1,65536}\n?/g, (piece) => piece.split(/\r\n?/).join('\n'));
}

function checkText(text: string): string {
  checkFileSize(text.length);
  checkSignature(text.slice(0, 32));
  if (/^\uFFFD{0,2}\0?([^\0]\0){4}/.test(text)) {
    fail('This is UTF-16 text that was decoded as UTF-8. Pass the bytes of the file instead.');
  }
  if (text.includes('\0')) {
    fail('This is binary data or a damaged file. Pass a .json, .xml, .plist or .atlas file.');
  }
  return text;
}

function fromObject(source: unknown, warnings: string[]): string {
  if (ArrayBuffer.isView(source)) {
    return decode(new Uint8Array(source.buffer, source.byteOffset, source.byteLength), warnings);
  }
  // The tag, unlike instanceof, also knows the objects of another frame or test sandbox.
  const tag = Object.prototype.toString.call(source).slice('[object '.length, -1);
  if (tag === 'ArrayBuffer') return decode(new Uint8Array(source as ArrayBuffer), warnings);
  if (tag === 'Object' || tag === 'Module') return checkText(stringify(source));
  const expected = 'the text, bytes or parsed JSON of a file';
  if (!isObject(source) || Array.isArray(source)) reject('A sheet', expected, source);
  fail(`A sheet must be ${expected}, not a ${tag}. Load it, and await its contents.`);
}

function stringify(parsed: unknown): string {
  try {
    checkParsedSize(parsed);
    return JSON.stringify(parsed) ?? '';
  } catch (error) {
    if (error instanceof CueframeError) throw error;
    fail('This object is not plain JSON data. Pass the text or bytes of the file.');
  }
}

/** A small object that shares its parts can have a text of any size. */
function checkParsedSize(parsed: unknown): void {
  let leastSize = 0;
  const visit = (value: unknown, depth: number): void => {
    // A value takes a character, and so does the comma or bracket after it.
    checkFileSize((leastSize += 2));
    // A cycle goes deeper than this, and is left for `JSON.stringify` to find.
    if (depth > MAX_DEPTH) JSON.stringify(value);
    else if (isObject(value) && !('toJSON' in value)) {
      for (const item of Array.isArray(value) ? value : Object.values(value))
        visit(item, depth + 1);
    }
  };
  visit(parsed, 0);
}

function decode(bytes: Uint8Array, warnings: string[]): string {
  checkFileSize(bytes.length);
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  checkSignature(head);
  if (/^(\xff\xfe|([^\0]\0){2})/.test(head)) return decodeUtf16(bytes, 'utf-16le');
  if (/^(\xfe\xff|(\0[^\0]){2})/.test(head)) return decodeUtf16(bytes, 'utf-16be');
  // UTF-8 comes first: an editor that saves a file again leaves its XML declaration as it was.
  const declared = /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf)([\w-]+)/i.exec(head)?.[1];
  const text = tryDecoding(bytes, 'utf-8') ?? (declared && tryDecoding(bytes, declared));
  if (text !== undefined) return checkText(text);
  warnings.push(
    'The file is not UTF-8 or UTF-16, so it was read as Windows-1252. ' +
      'If names look wrong, save it as UTF-8.',
  );
  // Streaming avoids a fast path that some versions of Node take, which decodes as Latin-1.
  return checkText(new TextDecoder('windows-1252').decode(bytes, { stream: true }));
}

function decodeUtf16(bytes: Uint8Array, encoding: string): string {
  return checkText(
    tryDecoding(bytes, encoding) ??
      fail('This UTF-16 file is truncated or damaged. Export or copy it again.'),
  );
}

function tryDecoding(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function checkSignature(head: string): void {
  for (const [signature, message] of NOT_SHEETS) if (signature.test(head)) fail(message);
}
