import { describe, fail, reject } from '../../../errors.js';
import { type Container, bytesOf } from './container.js';
import { damaged, itemAt } from './fields.js';
import { BufferUtils, GLB_BUFFER } from './library.js';

/** Gives the bytes of a file that the model names, or undefined. */
export type LoadResource = (uri: string) => unknown;

export async function loadBuffer(
  { json, inside }: Container,
  index: number,
  load: LoadResource,
): Promise<Uint8Array> {
  const { uri = GLB_BUFFER } = itemAt("a view's buffer", json.buffers, index);
  if (typeof uri !== 'string') damaged(`buffers[${index}].uri is ${describe(uri)}`);
  if (Object.hasOwn(inside, uri)) return inside[uri]!;
  if (uri === GLB_BUFFER) damaged(`buffers[${index}] has no data`);
  if (uri.startsWith('data:')) return decode(uri, index);

  const name = unescaped(uri);
  const found = await load(name);
  if (found === undefined) {
    const quoted = describe(name);
    fail(`The keys are in a second file, ${quoted}. Pass it: { resources: { ${quoted}: bytes } }.`);
  }
  return bytesOf(found) ?? reject(`readRig(): the resource ${describe(name)}`, 'bytes', found);
}

function decode(uri: string, index: number): Uint8Array {
  // Node would skip what is not base64, and so shift all the numbers after it.
  const isBase64 =
    /^data:[^,]*;base64,/.test(uri) && !/[^\w+/=\s-]/.test(uri.slice(uri.indexOf(',') + 1));
  try {
    if (isBase64) return BufferUtils.createBufferFromDataURI(uri);
  } catch {
    // Reported below.
  }
  damaged(`the data of buffers[${index}] is not base64`);
}

/** `my%20model.bin` is the file `my model.bin`. Some exporters leave a bare `%` in. */
function unescaped(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}
