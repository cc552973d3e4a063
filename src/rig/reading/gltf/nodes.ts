import type { GLTF } from '@gltf-transform/core';
import type { BoneDraft } from '../../model/draft.js';
import { threeSpelling } from '../../model/names.js';
import { decompose, vectorAt } from '../../model/vectors.js';
import { type Gltf, damaged, itemAt, listIn, nameOf, numbersIn, objectsIn } from './fields.js';

export interface Nodes {
  readonly bones: BoneDraft[];
  /** By the index of a node. One outside the scene has none. */
  readonly boneOf: ReadonlyMap<number, number>;
}

/** The nodes of the file's scene, each after its parent. */
export function readNodes(json: Gltf): Nodes {
  const nodes = objectsIn('nodes', json.nodes);
  const parents = findParents(nodes);
  const scenes = objectsIn('scenes', json.scenes);
  const scene = json.scene === undefined ? scenes[0] : itemAt('its scene', scenes, json.scene);
  const listed = listIn("a scene's nodes", scene?.nodes);
  for (const node of listed) itemAt("a scene's node", nodes, node);
  const tops = new Set(listed.length > 0 ? listed : nodes.keys());
  const joints = new Set(
    objectsIn('skins', json.skins).flatMap((skin) => listIn("a skin's joints", skin.joints)),
  );
  for (const joint of joints) itemAt("a skin's joint", nodes, joint);

  const order = descend(
    nodes,
    [...tops].filter((node) => !parents.has(node)),
  );
  const boneOf = new Map(order.map((node, bone) => [node, bone]));
  const threeNames = nameAsThreeDoes(json, scenes);
  const bones = order.map((index) => ({
    name: nameOf(nodes[index]!),
    threeName: threeNames.get(index),
    parent: boneOf.get(parents.get(index)!),
    isJoint: joints.has(index),
    ...transformOf(`nodes[${index}]`, nodes[index]!),
    morphs: morphsOf(json, `nodes[${index}]`, nodes[index]!),
  }));
  return { bones, boneOf };
}

function findParents(nodes: readonly GLTF.INode[]): Map<number, number> {
  const parents = new Map<number, number>();
  nodes.forEach(({ children }, parent) => {
    for (const child of listIn(`nodes[${parent}].children`, children)) {
      itemAt(`a child of nodes[${parent}]`, nodes, child);
      if (parents.has(child)) damaged(`nodes[${child}] has two parents`);
      parents.set(child, parent);
    }
  });
  const reached = new Set(
    descend(
      nodes,
      [...nodes.keys()].filter((node) => !parents.has(node)),
    ),
  );
  const looped = nodes.findIndex((_, node) => !reached.has(node));
  return looped < 0 ? parents : damaged(`the parents of nodes[${looped}] go round in a circle`);
}

/** Depth first, with a list for a call stack. `leave` is told of a node after those under it. */
function descend(
  nodes: readonly GLTF.INode[],
  tops: readonly number[],
  enter?: (node: number) => void,
  leave?: (node: number) => void,
): number[] {
  const order = [];
  const pending = tops.map((node) => ({ node, isDone: false })).reverse();
  for (let next; (next = pending.pop());) {
    const { node, isDone } = next;
    (isDone ? leave : enter)?.(node);
    if (isDone) continue;
    order.push(node);
    pending.push({ node, isDone: true });
    for (const child of [...(nodes[node]?.children ?? [])].reverse())
      pending.push({ node: child, isDone: false });
  }
  return order;
}

/** three's loader numbers a repeated name, in the order in which it meets scenes, nodes and joints. */
function nameAsThreeDoes(
  json: Gltf,
  scenes: readonly GLTF.IScene[],
): Map<number, string | undefined> {
  const nodes = json.nodes ?? [];
  const uses = new Map<string, number>();
  const claim = (named: { name?: unknown } | undefined): string | undefined => {
    const name = named && nameOf(named);
    if (name === undefined) return undefined;
    const spelling = threeSpelling(name);
    const earlier = uses.get(spelling) ?? 0;
    uses.set(spelling, earlier + 1);
    return earlier > 0 ? `${spelling}_${earlier}` : spelling;
  };
  const names = new Map<number, string | undefined>();
  const meet = (node: number): void => {
    if (names.has(node)) return;
    names.set(node, claim(nodes[node]));
    claim(json.cameras?.[nodes[node]?.camera as number]);
  };
  const meetJoints = (node: number): void =>
    json.skins?.[nodes[node]?.skin as number]?.joints?.forEach(meet);
  for (const scene of scenes) {
    claim(scene);
    descend(nodes, listIn("a scene's nodes", scene.nodes), meet, meetJoints);
  }
  for (const node of nodes.keys()) meet(node);
  return names;
}

function transformOf(
  what: string,
  node: GLTF.INode,
): Pick<BoneDraft, 'translation' | 'rotation' | 'scale'> {
  if (node.matrix === undefined) {
    return {
      translation: numbersIn(`${what}.translation`, node.translation ?? [0, 0, 0], 3),
      rotation: numbersIn(`${what}.rotation`, node.rotation ?? [0, 0, 0, 1], 4),
      scale: numbersIn(`${what}.scale`, node.scale ?? [1, 1, 1], 3),
    };
  }
  const matrix = numbersIn(`${what}.matrix`, node.matrix, 16);
  const { scale, rotation } = decompose(
    vectorAt(matrix, 0),
    vectorAt(matrix, 4),
    vectorAt(matrix, 8),
  );
  return {
    translation: matrix.slice(12, 15),
    rotation: [rotation.x, rotation.y, rotation.z, rotation.w],
    scale: [scale.x, scale.y, scale.z],
  };
}

function morphsOf(json: Gltf, what: string, node: GLTF.INode): readonly number[] {
  if (node.mesh === undefined) return [];
  const mesh = itemAt(`the mesh of ${what}`, json.meshes, node.mesh);
  const count = objectsIn("a mesh's primitives", mesh.primitives).reduce(
    (most, { targets }) => Math.max(most, listIn("a primitive's targets", targets).length),
    0,
  );
  const given = listIn(`the weights of ${what}`, node.weights ?? mesh.weights);
  const weights = Array.from({ length: count || given.length }, (_, index) => given[index] ?? 0);
  return numbersIn(`the weights of ${what}`, weights, weights.length);
}
