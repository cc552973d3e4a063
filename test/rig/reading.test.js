import { CueframeError, Stage } from 'cueframe';
import { Pose, motion, readRig, rigFromThree } from 'cueframe/rig';
import {
  AnimationClip,
  AnimationMixer,
  Bone,
  Group,
  InterpolateSmooth,
  LoopOnce,
  Matrix4,
  Mesh,
  NumberKeyframeTrack,
  Quaternion,
  Vector3,
  VectorKeyframeTrack,
} from 'three';
import { describe, expect, test } from 'vitest';
import { thinned } from '../depth.js';
import { dice } from '../saving/random.js';
import { expectRefusal } from '../support.js';
import { FIGURE } from './figure.js';
import { glbOf, gltfParts, packGlb } from './files.js';
import { loadWithThree, objectsOf } from './mixer.js';
import { randomModel } from './random-rig.js';
import { near, rig } from './support.js';

function poseAt(given, clip, seconds) {
  const [stage, body] = [new Stage(), {}];
  const pose = new Pose(stage, body, given);
  stage.play(body, motion(given.clip(clip))).seek(seconds);
  return pose;
}
const handOf = (given) => poseAt(given, 'a', 0.5).position('hand.r').x;

/** The figure's file, after `change` has had its JSON. */
function changed(change) {
  const parts = gltfParts(FIGURE);
  change(parts.json, parts.bin);
  return packGlb(parts);
}

function withUri(uriOf) {
  const { json, bin } = gltfParts(FIGURE);
  json.buffers[0].uri = uriOf(bin);
  return { json, bin };
}
const embedded = () =>
  withUri((bin) => `data:application/octet-stream;base64,${Buffer.from(bin).toString('base64')}`)
    .json;

async function expectRejection(source, message, options) {
  const error = await readRig(source, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CueframeError);
  expect(error.message).toMatch(message);
}

describe('readRig', () => {
  test('lists the bones, each after its parent, and the clips', () => {
    expect(rig.boneNames).toEqual(['root', 'spine', 'hand.r', 'face', 'foot.l', 'skin']);
    expect(rig.bones[3]).toEqual({ name: 'face', parent: 'spine', isJoint: false, morphCount: 2 });
    expect(rig.clipNames.slice(0, 4).map((name) => rig.clip(name).duration)).toEqual([
      1, 1, 0.5, 0,
    ]);
    expect([rig.rootBone, rig.warnings]).toEqual(['root', []]);
  });

  test('takes bytes at any offset, an ArrayBuffer, text with a byte-order mark, and parsed JSON', async () => {
    const bytes = glbOf(FIGURE);
    const text = `\uFEFF${JSON.stringify(embedded(), null, 2).replaceAll('\n', '\r\n')}`;
    const shifted = Buffer.concat([Buffer.of(1), bytes, Buffer.of(2)]).subarray(1);
    const frozen = embedded();
    for (const source of [shifted, bytes.buffer, text, Buffer.from(text), frozen]) {
      expect(handOf(await readRig(source))).toBe(40);
    }
    expect(frozen).toEqual(embedded());
  });

  test('takes a second file by its name, or asks for it, and never for an image', async () => {
    const { json, bin } = withUri(() => 'my%20keys.bin');
    json.images = [{ uri: 'skin.png' }];
    const asked = [];
    for (const source of [json, packGlb({ json, bin: new Uint8Array(0) })]) {
      expect(handOf(await readRig(source, { resources: { 'my keys.bin': bin } }))).toBe(40);
      expect(
        handOf(await readRig(source, { resources: async (name) => (asked.push(name), bin) })),
      ).toBe(40);
      await expectRejection(source, /in a second file, "my keys.bin". Pass it/);
    }
    expect(asked).toEqual(['my keys.bin', 'my keys.bin']);
    await expectRejection(json, /cut short/, { resources: () => bin.subarray(0, 99) });
  });

  test('reads sparse changes over data at an offset, and interleaved keys', async () => {
    const floats = Float32Array.of(-1, -1, -1, 0, 1, 2, 3, 1, 4, 5, 6, 7, 8, 9);
    const bin = Uint8Array.of(...new Uint8Array(floats.buffer), 1, 0, 0, 0);
    const json = {
      asset: { version: '2.0' },
      nodes: [{ name: 'box' }],
      buffers: [{ byteLength: 60 }],
      bufferViews: [
        { buffer: 0, byteOffset: 12, byteLength: 32, byteStride: 16 },
        { buffer: 0, byteOffset: 44, byteLength: 12 },
        { buffer: 0, byteOffset: 56, byteLength: 1 },
      ],
      accessors: [
        { bufferView: 0, componentType: 5126, type: 'SCALAR', count: 2 },
        {
          ...{ bufferView: 0, byteOffset: 4, componentType: 5126, type: 'VEC3', count: 2 },
          sparse: {
            count: 1,
            indices: { bufferView: 2, componentType: 5121 },
            values: { bufferView: 1 },
          },
        },
      ],
      animations: [
        {
          samplers: [{ input: 0, output: 1 }],
          channels: [{ sampler: 0, target: { node: 0, path: 'translation' } }],
        },
      ],
    };
    const box = await readRig(packGlb({ json, bin }));
    expect(poseAt(box, 'animation_0', 0.5).position('box')).toEqual({ x: 4, y: 5, z: 6 });
  });

  test("reads a node's matrix, mirrored too", async () => {
    const turn = new Quaternion(0.1, 0.9, -0.3, 0.05).normalize();
    const matrix = new Matrix4().compose(new Vector3(1, 2, 3), turn, new Vector3(2, -3, 4));
    const nodes = [
      { name: 'top', matrix: matrix.toArray() },
      { name: 'tip', parent: 0, translation: [1, 1, 1] },
    ];
    const pose = new Pose(new Stage(), {}, await readRig(glbOf({ nodes, clips: [] })));
    expect(pose.position('tip')).toEqual(near({ ...new Vector3(1, 1, 1).applyMatrix4(matrix) }));
  });

  test("gives every bone a name of its own, and answers to three's too", async () => {
    const nodes = ['arm.l', 'arm.l', 'left hand', undefined, 'arml'].map((name, index) => ({
      name,
      translation: [index, 0, 0],
    }));
    const bytes = glbOf({ nodes, clips: [] });
    const named = await readRig(bytes);
    const pose = new Pose(new Stage(), {}, named);
    expect(named.boneNames).toEqual(['arm.l', 'arml_1', 'left hand', 'node#3', 'arml']);
    expect(objectsOf((await loadWithThree(bytes)).scene).map(({ name }) => name)).toEqual([
      '',
      'arml',
      'arml_1',
      'left_hand',
      '',
      'arml_2',
    ]);
    expect(
      ['left_hand', 'arml_1', 'arml_2', 'node#3'].map((name) => pose.position(name).x),
    ).toEqual([2, 1, 4, 3]);
  });

  test('keeps both of two clips with one name, and says so', async () => {
    const twice = await readRig(changed((json) => (json.animations[1].name = 'a')));
    expect([twice.clipNames[1], twice.warnings]).toEqual(['a#2', [expect.stringMatching(/"a#2"/)]]);
  });

  test('passes over extensions for meshes and materials, and warns of an animated material', async () => {
    const read = await readRig(
      changed((json) => {
        json.extensionsRequired = [
          'KHR_draco_mesh_compression',
          'KHR_mesh_quantization',
          'KHR_texture_basisu',
          'EXT_meshopt_compression',
        ];
        json.bufferViews[0].extensions = { EXT_meshopt_compression: {} };
        const extensions = { KHR_animation_pointer: { pointer: '/materials/0/alphaCutoff' } };
        json.animations[0].channels.push({ sampler: 0, target: { path: 'pointer', extensions } });
      }),
    );
    expect([handOf(read), read.warnings]).toEqual([
      40,
      [expect.stringMatching(/"a" animates \/materials\/0/)],
    ]);
  });

  const firstKeys = (json) => json.accessors[json.animations[0].samplers[0].output];
  const firstTimes = (json, bin) =>
    new Float32Array(
      bin.buffer,
      json.bufferViews[json.accessors[json.animations[0].samplers[0].input].bufferView].byteOffset,
    );

  test.for([
    [
      /EXT_meshopt_compression", which has compressed/,
      (json) =>
        (json.bufferViews[firstKeys(json).bufferView].extensions = { EXT_meshopt_compression: {} }),
    ],
    [/"ACME_keys", which may hide/, (json) => (json.extensionsRequired = ['ACME_keys'])],
    [
      /hides the animation of \/nodes\/0\/scale/,
      (json) =>
        (json.animations[0].channels[0].target = {
          path: 'pointer',
          extensions: { KHR_animation_pointer: { pointer: '/nodes/0/scale' } },
        }),
    ],
    [/This is glTF 1.0/, (json) => (json.asset.version = '1.0')],
    [/overruns its view/, (json) => firstKeys(json).count++],
    [
      /"a", the translation of "hand.r" has 3 numbers, where its 2 keys need 6/,
      (json) => firstKeys(json).count--,
    ],
    [
      /over 50000000 numbers/,
      (json) => Object.assign(firstKeys(json), { count: 1e12, bufferView: undefined }),
    ],
    [/goes back in time at key 1/, (json, bin) => (firstTimes(json, bin)[0] = 5)],
    [/has NaN for the time of key 1/, (json, bin) => (firstTimes(json, bin)[1] = NaN)],
    [/go round in a circle/, (json) => (json.nodes[2].children = [0])],
    [/has two parents/, (json) => (json.nodes[2].children = [3])],
    [/is 99, which it lacks/, (json) => (json.animations[0].channels[0].target.node = 99)],
    [/interpolation "SMOOTH"/, (json) => (json.animations[0].samplers[0].interpolation = 'SMOOTH')],
  ])('refuses a file with %s', ([message, change]) => expectRejection(changed(change), message));

  test.for([
    [/is empty/, new Uint8Array(0)],
    [/cut short, at 500 of/, glbOf(FIGURE).subarray(0, 500)],
    [/JSON is broken/, '{ "asset": '],
    [/not glTF/, '{ "frames": [] }'],
    [/FBX/, Buffer.from('Kaydara FBX Binary  \0')],
    [/git lfs pull/, 'version https://git-lfs.github.com/spec/v1\n'],
    [/web page/, '<!DOCTYPE html>'],
    [/name of a file/, 'models/knight.glb'],
    [/read as text/, Buffer.from(glbOf(FIGURE)).toString()],
    [/UTF-16/, Buffer.from('\uFEFF{}', 'utf16le')],
    [/not a Promise/, Promise.resolve()],
    [/not undefined/, undefined],
  ])('refuses a source with %s', ([message, source]) => expectRejection(source, message));

  test('a file with any one field spoilt is refused with a CueframeError, or plays', async () => {
    const { json, bin } = gltfParts(randomModel(4));
    const paths = [];
    const walk = (value, path) => {
      if (path.length > 0) paths.push(path);
      if (typeof value === 'object') for (const key in value) walk(value[key], [...path, key]);
    };
    walk(json, []);
    const kinds = [
      ...new Map(paths.map((path) => [path.join().replace(/\d+/g, ''), path])).values(),
    ];
    const values = [undefined, null, -1, 1, 1e9, 'x', [], {}, [null]];
    const cases = kinds.flatMap((path) => values.map((value) => ({ path, value })));
    const tried = thinned(cases, { oneIn: 7 });
    let refused = 0;
    for (const { path, value } of tried) {
      const spoilt = structuredClone(json);
      path.slice(0, -1).reduce((holder, key) => holder[key], spoilt)[path.at(-1)] = value;
      const read = await readRig(packGlb({ json: spoilt, bin })).catch((error) => error);
      if (read instanceof Error)
        expect(read, `${path}: ${JSON.stringify(value)} ${refused++}`).toBeInstanceOf(
          CueframeError,
        );
      else if (read.clipNames.length > 0) {
        const pose = poseAt(read, dice(path).pick(read.clipNames), 0.1);
        expect(JSON.stringify(read.boneNames.map((bone) => pose.position(bone)))).not.toMatch(
          /null/,
        );
      }
    }
    expect(refused / tried.length).toBeGreaterThan(200 / cases.length);
  });
});

describe('rigFromThree', () => {
  function model() {
    const bone = Object.assign(new Bone(), { name: 'mixamorigHips' });
    const face = Object.assign(new Mesh(), {
      name: 'face',
      morphTargetInfluences: [0, 0.5],
      morphTargetDictionary: { blink: 0 },
    });
    return { root: new Group().add(bone.add(face)), bone };
  }

  test('reads tracks of one component, of one morph and of the root, and warns of others', () => {
    const { root } = model();
    const tracks = [
      '.position[x]',
      'face.bones[mixamorigHips].position[y]',
      'face.morphTargetInfluences[blink]',
      'face.material.opacity',
      'tail.position[x]',
    ];
    const read = rigFromThree(root, [
      new AnimationClip(
        'all',
        -1,
        tracks.map((name) => new NumberKeyframeTrack(name, [0, 1], [0, 1])),
      ),
    ]);
    const pose = poseAt(read, 'all', 0.25);
    expect([pose.position('face'), pose.morphs('face')]).toEqual([
      { x: 0.25, y: 0.25, z: 0 },
      [0.25, 0.5],
    ]);
    expect(read.warnings).toEqual([
      expect.stringMatching(/opacity/),
      expect.stringMatching(/tail/),
    ]);
  });

  test.for([
    ['smooth keys', (track) => track.setInterpolation(InterpolateSmooth), 5],
    [
      'an interpolant of its own',
      (track) =>
        (track.createInterpolant = (result) => ({
          resultBuffer: result,
          evaluate(time) {
            return Object.assign((this.resultBuffer ??= []), [time * time, 0, 0]);
          },
        })),
      3,
    ],
  ])('follows the mixer through %s', ([, change, digits]) => {
    const { root, bone } = model();
    const track = new VectorKeyframeTrack(
      'mixamorigHips.position',
      [0, 0.2, 0.9, 1],
      [0, 0, 0, 3, 0, 0, -2, 0, 0, 5, 0, 0],
    );
    change(track);
    const clip = new AnimationClip('sway', -1, [track]);
    const read = rigFromThree(root, [clip]);
    const mixer = new AnimationMixer(root);
    mixer.clipAction(clip).setLoop(LoopOnce).play();
    for (const seconds of [0.05, 0.3, 0.7, 0.95]) {
      mixer.setTime(seconds);
      expect(poseAt(read, 'sway', seconds).position('face').x).toBeCloseTo(bone.position.x, digits);
    }
  });

  test("answers to the file's names and to three's", async () => {
    const { scene, animations } = await loadWithThree(glbOf(FIGURE));
    const pose = poseAt(rigFromThree(scene, animations), 'a', 0.5);
    expect(['hand.r', 'handr'].map((name) => pose.position(name).x)).toEqual([40, 40]);
  });

  test('refuses what is no model, and clips of another', async () => {
    const gltf = await loadWithThree(glbOf(FIGURE));
    expectRefusal(() => rigFromThree(gltf, gltf.animations), /such as gltf.scene/);
    expectRefusal(() => rigFromThree(gltf.scene), /such as gltf.animations/);
    expectRefusal(() => rigFromThree(new Group(), gltf.animations), /no track fits/);
  });
});
