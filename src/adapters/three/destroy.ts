import type { Material, Object3D } from 'three';
import { isObject, reject } from '../../errors.js';
import { type AnyStage, coreOf } from '../../stage/stage.js';
import { releaseAll } from '../common/ending.js';
import { type Node, destroyed, isNode, lifetimes } from './lifetimes.js';

/**
 * Takes an object out of its scene for good. Its animations end, with those of its children and of
 * parts such as its `position`, and nothing more is written to any of them. Each sends `dispose`.
 *
 * @example
 * import { Mesh } from 'three';
 *
 * const stage = new Stage();
 * const gem = new Mesh();
 * const rise = stage.play(gem.position, to({ y: 2 }, 1));
 * destroy(stage, gem);
 * console.log(rise.state); // cancelled
 */
export function destroy(stage: AnyStage, object: Object3D): void {
  const core = coreOf('destroy', stage);
  if (!isNode(object)) reject('destroy(): object', 'an Object3D', object);
  const nodes = nodesUnder(object);
  const fresh = nodes.filter((node) => !destroyed.has(node));
  const parts = nodes.flatMap(lifetimes.partsOf).filter(isObject);
  let scene: Object3D | undefined;
  object.traverseAncestors((ancestor) => (scene = ancestor));

  core.guard.perform(() => {
    for (const node of fresh) destroyed.add(node);
    releaseAll(stage, [...nodes, ...parts]);
    object.removeFromParent();
    cancelUnused(stage, nodes.flatMap(materialsOf), scene);
    for (const node of fresh) node.dispatchEvent({ type: 'dispose' });
  });
}

/** Materials are shared and used again, so they are never released: only stopped, once unseen. */
function cancelUnused(stage: AnyStage, materials: Material[], scene: Object3D | undefined): void {
  const isPlaying = (target: object): boolean =>
    [...stage.core().roster.ofTarget(target)].length > 0;
  const playing = materials.filter((material) => targetsIn(material).some(isPlaying));
  if (!playing.length) return;
  const inUse = new Set(scene && nodesUnder(scene).flatMap(materialsOf));
  const unused = playing.filter((material) => !inUse.has(material));
  for (const target of unused.flatMap(targetsIn)) stage.cancel(target);
}

function targetsIn(material: Material & { color?: unknown; emissive?: unknown }): object[] {
  return [material, material.color, material.emissive].filter(isObject);
}

function materialsOf(node: Node): Material[] {
  return [node.material ?? []].flat();
}

function nodesUnder(root: Object3D): Node[] {
  const nodes: Node[] = [];
  root.traverse((node) => nodes.push(node));
  return nodes;
}
