import type { Material, Object3D } from 'three';
import type { Lifetimes } from '../common/watcher.js';

/** An object, with the members that only some kinds have. */
export type Node = Object3D & {
  color?: unknown;
  center?: unknown;
  morphTargetInfluences?: unknown;
  material?: Material | Material[];
};

/** three.js itself keeps no such mark. */
export const destroyed: WeakSet<Object3D> = new WeakSet();

export function isNode(value: unknown): value is Node {
  return (value as Partial<Object3D> | undefined)?.isObject3D === true;
}

export const lifetimes: Lifetimes<Node> = {
  ownerOf: (target) => (isNode(target) ? target : undefined),
  partsOf: (node) => [
    node.position,
    node.rotation,
    node.quaternion,
    node.scale,
    node.center,
    node.color,
    node.morphTargetInfluences,
  ],
  isDestroyed: (node) => destroyed.has(node),
  listening(listener) {
    const onDispose = ({ target }: { target: Node }): void => {
      destroyed.add(target);
      listener(target);
    };
    return {
      start: (node) => node.addEventListener('dispose', onDispose),
      stop: (node) => node.removeEventListener('dispose', onDispose),
    };
  },
};
