// From what the caller has to a file's JSON and its binary chunk.

import { fail, isObject, reject } from '../../../errors.js';
import { type Gltf, damaged } from './fields.js';
import { BufferUtils, PlatformIO } from './library.js';

export interface Container {
  readonly json: Gltf;
  /** The buffers that were inside the file, by the library's names for them. */
  readonly inside: Readonly<Record<string, Uint8Array>>;
}

const EXPORT_GLTF =
  'Export the model as glTF 2.0, or load it with three.js and use rigFromThree().';

/** The first characters of files that are passed by mistake. */
const MISTAKES: [signature: RegExp, message: string][] = [
  [/^(Kaydara FBX|; FBX)/, `This is an FBX file. ${EXPORT_GLTF}`],
  [/^BLENDER/, 'This is a Blender document. Use File > Export > glTF 2.0.'],
  [
    /^version https:\/\/git-lfs/,
    'This is a Git LFS pointer, not the file itself. Run: git lfs pull',
  ],
  [
    /^\s*<(!doctype html|html)/i,
    'This is a web page, not a model. Check the address it came from.',
  ],
  [/^(\xff\xfe|\xfe\xff|\{\0|\0\{)/, 'This is UTF-16 text. Save the .gltf file as UTF-8.'],
  [/^\s*$/, 'The file is empty.'],
];

const SELF = '';
const NOT_READ = /* @__PURE__ */ new Uint8Array(0);

/** Reads one file that is already in memory, and never reaches for another. */
export class MemoryIO extends PlatformIO {
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array = NOT_READ) {
    super();
    this.bytes = bytes;
  }

  protected readURI(uri: string): Promise<never> {
    return Promise.resolve((uri === SELF ? this.bytes : NOT_READ) as never);
  }

  protected resolve(_base: string, path: string): string {
    return path;
  }

  protected dirname(): string {
    return '';
  }
}

export function bytesOf(source: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  // The tag, unlike instanceof, also knows the objects of another frame or test sandbox.
  return tagOf(source) === 'ArrayBuffer' ? new Uint8Array(source as ArrayBuffer) : undefined;
}

const tagOf = (value: unknown): string =>
  Object.prototype.toString.call(value).slice('[object '.length, -1);

export async function openContainer(source: unknown): Promise<Container> {
  const container = await unpack(source);
  const version = isObject(container.json) ? container.json.asset?.version : undefined;
  if (version === undefined)
    fail(`This JSON is not glTF: it has no "asset.version". ${EXPORT_GLTF}`);
  if (!/^2\.\d+$/.test(version)) fail(`This is glTF ${String(version)}. ${EXPORT_GLTF}`);
  return container;
}

async function unpack(source: unknown): Promise<Container> {
  if (typeof source === 'string') return fromText(source);
  const bytes = bytesOf(source);
  if (bytes) {
    const head = String.fromCharCode(...bytes.subarray(0, 64));
    if (head.startsWith('glTF')) return fromBinary(bytes);
    return fromText(BufferUtils.decodeText(bytes), head);
  }
  const tag = tagOf(source);
  if (tag === 'Object' || tag === 'Module') return { json: source as Gltf, inside: {} };
  const expected = 'the bytes, text or parsed JSON of a .glb or .gltf file';
  if (!isObject(source) || tag === 'Array') reject('readRig(): source', expected, source);
  fail(`readRig(): source must be ${expected}, not a ${tag}. Load it, and await its contents.`);
}

function fromText(text: string, head: string = text): Container {
  if (text.startsWith('glTF')) fail('This GLB file was read as text. Pass its bytes instead.');
  const json = text.replace(/^\uFEFF/, '');
  if (!/^\s*\{(?!\0)/.test(json)) {
    for (const [signature, message] of MISTAKES) if (signature.test(head)) fail(message);
    if (/^.{1,500}\.gl(b|tf)$/i.test(text)) fail('This is the name of a file. Pass its contents.');
    fail(`This is neither glTF nor GLB. ${EXPORT_GLTF}`);
  }
  try {
    return { json: JSON.parse(json) as Gltf, inside: {} };
  } catch (error) {
    damaged(`its JSON is broken or cut short (${(error as Error).message})`);
  }
}

const HEADER_SIZE = 12;
const CHUNK_HEADER_SIZE = 8;

async function fromBinary(bytes: Uint8Array): Promise<Container> {
  if (bytes.length < HEADER_SIZE + CHUNK_HEADER_SIZE) damaged('it is cut short in its header');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const version = view.getUint32(4, true);
  const length = view.getUint32(8, true);
  if (version !== 2) fail(`This is a GLB file of version ${version}. ${EXPORT_GLTF}`);
  if (length > bytes.length) damaged(`it is cut short, at ${bytes.length} of ${length} bytes`);
  try {
    // The library needs its bytes aligned, and reads on to the end of their buffer.
    const { json, resources } = await new MemoryIO(bytes.slice(0, length)).readAsJSON(SELF);
    const inside = Object.entries(resources).filter(([, resource]) => resource !== NOT_READ);
    return { json, inside: Object.fromEntries(inside) };
  } catch (error) {
    damaged(`its chunks cannot be read (${(error as Error).message})`);
  }
}
