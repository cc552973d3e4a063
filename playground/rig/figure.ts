// A toy knight, built of simple solids: one skinned mesh, and a sword in its hand.
import {
  Bone,
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshLambertMaterial,
  Skeleton,
  SkinnedMesh,
  SphereGeometry,
  Uint16BufferAttribute,
} from 'three';
import { mergeGeometries } from 'three/examples/jsm/utils/BufferGeometryUtils.js';

type Point = readonly [x: number, y: number, z: number];

interface Part {
  readonly bone: string;
  readonly color: string;
  /** In the space of its bone. */
  readonly shape: BufferGeometry;
}

export const THIGH = 0.36;
export const SHIN = 0.36;
export const ANKLE = 0.09;

const STEEL = '#c9d3ea';
const MAIL = '#5a628c';
const GOLD = '#ffc65c';
const RED = '#f0506e';
const TUNIC = '#3f7be0';
const DARK = '#14152b';

const SIDES = [
  ['l', 1],
  ['r', -1],
] as const;

/** Each joint's name, its parent, and where it is from there. The figure faces +z. */
const JOINTS: readonly (readonly [name: string, parent: string | undefined, at: Point])[] = [
  ['root', undefined, [0, 0, 0]],
  ['hips', 'root', [0, THIGH + SHIN + ANKLE, 0]],
  ['spine', 'hips', [0, 0.1, 0]],
  ['chest', 'spine', [0, 0.18, 0]],
  ['head', 'chest', [0, 0.3, 0]],
  ['plume', 'head', [0, 0.38, -0.02]],
  ['cape', 'chest', [0, 0.24, -0.19]],
  ['hem', 'cape', [0, -0.38, 0]],
  ...SIDES.flatMap(([side, x]): [string, string, Point][] => [
    [`arm_${side}`, 'chest', [x * 0.3, 0.19, 0]],
    [`forearm_${side}`, `arm_${side}`, [0, -0.26, 0]],
    [`hand_${side}`, `forearm_${side}`, [0, -0.26, 0]],
    [`thigh_${side}`, 'hips', [x * 0.12, 0, 0]],
    [`shin_${side}`, `thigh_${side}`, [0, -THIGH, 0]],
    [`foot_${side}`, `shin_${side}`, [0, -SHIN, 0]],
  ]),
];

const ball = (radius: number) => new SphereGeometry(radius, 8, 6);
const limb = (radius: number, length: number) =>
  new CapsuleGeometry(radius, length - radius, 2, 7).translate(0, -length / 2, 0);
const drum = (top: number, bottom: number, height: number) =>
  new CylinderGeometry(top, bottom, height, 10);
const box = (...size: Point) => new BoxGeometry(...size);
const part = (bone: string, color: string, shape: BufferGeometry): Part => ({ bone, color, shape });

function parts(): Part[] {
  const shield = (radius: number, out: number) =>
    drum(radius, radius, 0.04)
      .rotateZ(Math.PI / 2)
      .translate(out, -0.16, 0);
  return [
    part('hips', TUNIC, drum(0.19, 0.26, 0.22).scale(1, 1, 0.8).translate(0, -0.03, 0)),
    part('spine', GOLD, drum(0.2, 0.2, 0.06).scale(1, 1, 0.8)),
    part('spine', TUNIC, drum(0.21, 0.18, 0.2).scale(1, 1, 0.8).translate(0, 0.1, 0)),
    part('chest', STEEL, ball(0.26).scale(1, 0.85, 0.78).translate(0, 0.1, 0.01)),
    part('head', STEEL, drum(0.19, 0.2, 0.24).translate(0, 0.12, 0)),
    part('head', STEEL, new SphereGeometry(0.19, 10, 6).scale(1, 0.8, 1).translate(0, 0.24, 0)),
    part('head', DARK, box(0.27, 0.05, 0.12).translate(0, 0.17, 0.145)),
    part('head', GOLD, box(0.04, 0.3, 0.05).translate(0, 0.16, 0.19)),
    part('plume', RED, ball(0.1).scale(0.6, 1, 2).translate(0, 0.05, -0.1)),
    part('cape', RED, box(0.42, 0.4, 0.025).translate(0, -0.19, 0)),
    part('hem', RED, box(0.48, 0.38, 0.025).translate(0, -0.18, 0)),
    part('forearm_l', GOLD, shield(0.25, 0.09)),
    part('forearm_l', TUNIC, shield(0.21, 0.1)),
    part('forearm_l', GOLD, ball(0.06).translate(0.12, -0.16, 0)),
    ...SIDES.flatMap(([side]) => [
      part(`arm_${side}`, GOLD, ball(0.125)),
      part(`arm_${side}`, MAIL, limb(0.065, 0.26)),
      part(`forearm_${side}`, STEEL, limb(0.07, 0.24)),
      part(`hand_${side}`, MAIL, ball(0.08)),
      part(`thigh_${side}`, MAIL, limb(0.09, THIGH)),
      part(`shin_${side}`, GOLD, ball(0.085).translate(0, 0, 0.02)),
      part(`shin_${side}`, STEEL, limb(0.08, SHIN)),
      part(`foot_${side}`, STEEL, box(0.15, 0.1, 0.27).translate(0, 0.05 - ANKLE, 0.05)),
    ]),
  ];
}

/** Gives every vertex the same value. */
const filled = (shape: BufferGeometry, value: number[]): number[] =>
  Array.from({ length: shape.attributes.position!.count }, () => value).flat();

const painted = (color: string, shape: BufferGeometry): BufferGeometry =>
  shape.setAttribute(
    'color',
    new Float32BufferAttribute(filled(shape, new Color(color).toArray()), 3),
  );

function swordShape(): BufferGeometry {
  return mergeGeometries([
    painted(DARK, drum(0.025, 0.025, 0.24)),
    painted(GOLD, box(0.05, 0.04, 0.26).translate(0, 0.12, 0)),
    painted(
      '#ffffff',
      new CylinderGeometry(0.05, 0.06, 0.62, 4).scale(0.4, 1, 1).translate(0, 0.45, 0),
    ),
    painted('#ffffff', new ConeGeometry(0.05, 0.12, 4).scale(0.4, 1, 1).translate(0, 0.82, 0)),
  ]).rotateX(Math.PI / 2);
}

export function buildFigure(): Group {
  const bones = new Map<string | undefined, Bone>();
  for (const [name, parent, at] of JOINTS) {
    const bone = Object.assign(new Bone(), { name });
    bone.position.set(...at);
    bones.get(parent)?.add(bone);
    bones.set(name, bone);
  }
  const figure = new Group().add(bones.get('root')!);
  figure.updateMatrixWorld(true);

  const joints = [...bones.values()];
  const shapes = parts().map(({ bone: name, color, shape }) => {
    const bone = bones.get(name)!;
    return painted(color, shape.applyMatrix4(bone.matrixWorld))
      .setAttribute(
        'skinIndex',
        new Uint16BufferAttribute(filled(shape, [joints.indexOf(bone), 0, 0, 0]), 4),
      )
      .setAttribute('skinWeight', new Float32BufferAttribute(filled(shape, [1, 0, 0, 0]), 4));
  });
  const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true });
  const body = Object.assign(new SkinnedMesh(mergeGeometries(shapes), material), { name: 'body' });
  figure.add(body);
  body.bind(new Skeleton(joints));
  bones.get('hand_r')!.add(Object.assign(new Mesh(swordShape(), material), { name: 'sword' }));
  return figure;
}
