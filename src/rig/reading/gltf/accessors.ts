// Has the library decode the numbers that the clips use, and no mesh or image. It trusts every offset
// and count, so they are checked here first.

import type { GLTF } from '@gltf-transform/core';
import { describe, fail } from '../../../errors.js';
import { type LoadResource, loadBuffer } from './buffers.js';
import { type Container, MemoryIO } from './container.js';
import { compressionOf, refuseCompressed } from './extensions.js';
import { countIn, damaged, itemAt } from './fields.js';

/** A sparse accessor of a few bytes can ask for any amount of memory. */
const MOST_NUMBERS = 50_000_000;

const WIDTHS = new Map([
  ['SCALAR', 1],
  ['VEC3', 3],
  ['VEC4', 4],
]);

/** By component type. `one` is what a normalised 1 is stored as. */
const COMPONENTS = new Map([
  [5120, { bytes: 1, one: 127 }],
  [5121, { bytes: 1, one: 255 }],
  [5122, { bytes: 2, one: 32767 }],
  [5123, { bytes: 2, one: 65535 }],
  [5125, { bytes: 4, one: 1 }],
  [5126, { bytes: 4, one: 1 }],
]);

interface Stretch {
  readonly bufferView?: number | undefined;
  readonly byteOffset?: number | undefined;
}

/** A file that holds only some accessors of another, each view of them in a buffer of its own. */
class Excerpt {
  readonly accessors: GLTF.IAccessor[] = [];
  readonly bufferViews: GLTF.IBufferView[] = [];
  readonly resources: Record<string, Uint8Array> = {};
  private readonly loaded = new Map<number, Uint8Array>();
  private numberCount = 0;
  private readonly container: Container;
  private readonly load: LoadResource;

  constructor(container: Container, load: LoadResource) {
    this.container = container;
    this.load = load;
  }

  async add(index: number): Promise<void> {
    const what = `accessors[${index}]`;
    const given = itemAt("a sampler's accessor", this.container.json.accessors, index);
    const { type, componentType, sparse } = given;
    const count = countIn(`${what}.count`, given.count);
    const width = WIDTHS.get(type) ?? damaged(`${what}.type is ${describe(type)}`);
    const size = width * bytesIn(what, componentType);
    if ((this.numberCount += count * width) > MOST_NUMBERS) {
      fail(`The file's clips hold over ${MOST_NUMBERS} numbers. Split it, or export it again.`);
    }
    const accessor: GLTF.IAccessor = { type, componentType, count };
    this.accessors.push(accessor);
    if (given.bufferView !== undefined)
      Object.assign(accessor, await this.cut(what, given, count, size));
    if (!sparse) return;

    const changes = countIn(`${what}.sparse.count`, sparse.count);
    const indexType = sparse.indices?.componentType;
    const indexSize = bytesIn(`${what}.sparse.indices`, indexType);
    const indices = await this.cut(`${what}.sparse.indices`, sparse.indices, changes, indexSize);
    const values = await this.cut(`${what}.sparse.values`, sparse.values ?? {}, changes, size);
    checkIndices(what, this.resources[indices.bufferView]!, indexSize, count);
    accessor.sparse = { count: changes, indices: { ...indices, componentType: indexType }, values };
  }

  /** Adds a view of just `count` items of `size` bytes. */
  private async cut(
    what: string,
    stretch: Stretch,
    count: number,
    size: number,
  ): Promise<{ bufferView: number }> {
    const view = itemAt(`the view of ${what}`, this.container.json.bufferViews, stretch.bufferView);
    const buffer = await this.bufferOf(view);
    const viewStart = countIn(`the byteOffset of ${what}'s view`, view.byteOffset ?? 0);
    const viewLength = countIn(`the byteLength of ${what}'s view`, view.byteLength);
    const byteStride = countIn(`the byteStride of ${what}'s view`, view.byteStride || size);
    const start = countIn(`${what}.byteOffset`, stretch.byteOffset ?? 0);
    const byteLength = count > 0 ? (count - 1) * byteStride + size : 0;
    if (viewStart + viewLength > buffer.length) {
      damaged(`its buffer is cut short, at ${buffer.length} of ${viewStart + viewLength} bytes`);
    }
    if (start + byteLength > viewLength || byteStride < size) damaged(`${what} overruns its view`);
    const bufferView = this.bufferViews.length;
    this.resources[bufferView] = buffer.subarray(viewStart + start, viewStart + start + byteLength);
    this.bufferViews.push({ buffer: bufferView, byteLength, byteStride });
    return { bufferView };
  }

  private async bufferOf(view: GLTF.IBufferView): Promise<Uint8Array> {
    const { container, loaded } = this;
    const compression = compressionOf(view);
    if (compression) {
      // An optional compression leaves a plain copy too.
      const { uri } = itemAt("a view's buffer", container.json.buffers, view.buffer);
      if (!uri || container.json.extensionsRequired?.includes(compression))
        refuseCompressed(compression);
    }
    if (!loaded.has(view.buffer))
      loaded.set(view.buffer, await loadBuffer(container, view.buffer, this.load));
    return loaded.get(view.buffer)!;
  }
}

const bytesIn = (what: string, componentType: number): number =>
  COMPONENTS.get(componentType)?.bytes ??
  damaged(`${what}.componentType is ${describe(componentType)}`);

function checkIndices(what: string, bytes: Uint8Array, size: number, count: number): void {
  for (let at = 0; at < bytes.length; at += size) {
    const index = bytes.subarray(at, at + size).reduceRight((sum, byte) => sum * 256 + byte, 0);
    if (index >= count) damaged(`${what} changes item ${index} of ${count}`);
  }
}

/** The numbers of each of these accessors, by its index. */
export async function readAccessors(
  container: Container,
  wanted: ReadonlySet<number>,
  load: LoadResource,
): Promise<Map<number, Float32Array>> {
  const excerpt = new Excerpt(container, load);
  for (const index of wanted) await excerpt.add(index);
  const { accessors, bufferViews, resources } = excerpt;
  const buffers = bufferViews.map(({ buffer, byteLength }) => ({ uri: `${buffer}`, byteLength }));
  const json = { asset: { version: '2.0' }, accessors, bufferViews, buffers };
  const document = await new MemoryIO().readJSON({ json, resources: resources as never });
  const decoded = document.getRoot().listAccessors();
  return new Map(
    [...wanted].map((index, at) => {
      const { normalized, componentType } = container.json.accessors![index]!;
      const numbers = Float32Array.from(decoded[at]!.getArray()!);
      const { one } = COMPONENTS.get(componentType)!;
      return [index, normalized && one > 1 ? numbers.map((n) => Math.max(n / one, -1)) : numbers];
    }),
  );
}
