// Writes glTF files for the tests, from a plain description of nodes and clips.

const TYPES = { 1: 'SCALAR', 3: 'VEC3', 4: 'VEC4', 16: 'MAT4' };
const WIDTHS = { translation: 3, rotation: 4, scale: 3, weights: 1 };
const COMPONENTS = new Map([
  [Int8Array, { componentType: 5120, one: 127 }],
  [Uint8Array, { componentType: 5121, one: 255 }],
  [Int16Array, { componentType: 5122, one: 32767 }],
  [Uint16Array, { componentType: 5123, one: 65535 }],
  [Float32Array, { componentType: 5126 }],
]);

class Writer {
  json = { asset: { version: '2.0' }, accessors: [], bufferViews: [] };
  bytes = [];

  view(array) {
    const byteOffset = this.bytes.length;
    for (const byte of new Uint8Array(array.buffer)) this.bytes.push(byte);
    while (this.bytes.length % 4) this.bytes.push(0);
    return this.json.bufferViews.push({ buffer: 0, byteOffset, byteLength: array.byteLength }) - 1;
  }

  /** `as` is the array to store in. `sparse` stores zeros, and every item as a change to them. */
  accessor(numbers, width, { as = Float32Array, normalized = as !== Float32Array, sparse } = {}) {
    const { componentType, one } = COMPONENTS.get(as);
    const array = as.from(numbers, (number) => (normalized ? Math.round(number * one) : number));
    const count = numbers.length / width;
    const accessor = {
      componentType,
      type: TYPES[width],
      count,
      ...(normalized && { normalized }),
    };
    if (sparse) {
      const indices = {
        bufferView: this.view(Uint16Array.from({ length: count }, (_, n) => n)),
        componentType: 5123,
      };
      accessor.sparse = { count, indices, values: { bufferView: this.view(array) } };
    } else accessor.bufferView = this.view(array);
    return this.json.accessors.push(accessor) - 1;
  }

  /** A triangle for each primitive. A skinned one has a triangle for each joint. */
  mesh({ morphs = 0, primitives = 1, joints = 0 }) {
    const triangles = Array.from({ length: joints || 1 }, (_, joint) => joint);
    const corners = triangles.flatMap(() => [0, 0, 0, 0.5, 0, 0.1, 0, 0.5, 0.2]);
    const perCorner = (row) =>
      triangles.flatMap((joint) => [row(joint), row(joint), row(joint)].flat());
    const position = () => {
      const index = this.accessor(corners, 3);
      Object.assign(this.json.accessors[index], { min: [0, 0, 0], max: [0.5, 0.5, 0.2] });
      return index;
    };
    const attributes = { POSITION: position() };
    if (joints) {
      attributes.JOINTS_0 = this.accessor(
        perCorner((joint) => [joint, 0, 0, 0]),
        4,
        { as: Uint8Array, normalized: false },
      );
      attributes.WEIGHTS_0 = this.accessor(
        perCorner(() => [1, 0, 0, 0]),
        4,
      );
    }
    const targets = morphs
      ? Array.from({ length: morphs }, () => ({ POSITION: position() }))
      : undefined;
    const mesh = {
      primitives: Array.from({ length: primitives }, () => ({ attributes, targets })),
    };
    return (this.json.meshes ??= []).push(mesh) - 1;
  }
}

/**
 * A node has glTF's fields, and `parent` (an index), `joint`, `morphs` and `primitives`. A clip is
 * `{ name, tracks }`, and a track `{ node, path, times, values, interpolation, storage }`, whose
 * `node` is an index or a name.
 */
export function gltfParts({ nodes, clips }) {
  const writer = new Writer();
  const { json } = writer;
  const indexesOf = (test) => [...nodes.keys()].filter((index) => test(nodes[index]));
  json.nodes = nodes.map(
    ({ name, translation, rotation, scale, matrix, morphs, primitives }, index) => ({
      ...{ name, translation, rotation, scale, matrix },
      children: indexesOf(({ parent }) => parent === index),
      mesh: morphs || primitives ? writer.mesh({ morphs, primitives }) : undefined,
    }),
  );
  json.scenes = [{ nodes: indexesOf(({ parent }) => parent === undefined) }];
  const joints = indexesOf(({ joint }) => joint);
  if (joints.length > 0) {
    const inverses = joints.flatMap((joint) => [
      0,
      1,
      0,
      0,
      -1,
      0,
      0,
      0,
      0,
      0,
      1,
      0,
      joint / 9,
      -0.5,
      0,
      1,
    ]);
    json.skins = [{ joints, inverseBindMatrices: writer.accessor(inverses, 16) }];
    const skin = { name: 'skin', skin: 0, mesh: writer.mesh({ joints: joints.length }) };
    json.scenes[0].nodes.push(json.nodes.push(skin) - 1);
  }
  json.animations = clips.map(({ name, tracks }) => ({
    name,
    samplers: tracks.map(({ path, times, values, interpolation, storage }) => ({
      input: writer.accessor(times, 1),
      output: writer.accessor(values.flat(), WIDTHS[path], storage),
      interpolation,
    })),
    channels: tracks.map(({ node, path }, sampler) => ({
      sampler,
      target: {
        node: typeof node === 'string' ? nodes.findIndex(({ name }) => name === node) : node,
        path,
      },
    })),
  }));
  json.buffers = [{ byteLength: writer.bytes.length }];
  return { json: JSON.parse(JSON.stringify(json)), bin: Uint8Array.from(writer.bytes) };
}

export function packGlb({ json, bin }) {
  const text = new TextEncoder().encode(JSON.stringify(json));
  const textLength = Math.ceil(text.length / 4) * 4;
  const bytes = new Uint8Array(28 + textLength + bin.length).fill(0x20);
  const words = new Uint32Array(bytes.buffer);
  words.set([0x46546c67, 2, bytes.length, textLength, 0x4e4f534a]);
  words.set([bin.length, 0x004e4942], 5 + textLength / 4);
  bytes.set(text, 20);
  bytes.set(bin, 28 + textLength);
  return bytes;
}

export const glbOf = (model) => packGlb(gltfParts(model));
