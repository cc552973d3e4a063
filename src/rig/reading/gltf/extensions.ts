// Extensions matter only where they hide the keys or the bones.

import type { GLTF } from '@gltf-transform/core';
import { describe, fail, isObject } from '../../../errors.js';
import { type Gltf, listIn, objectsIn } from './fields.js';

/** These concern meshes, materials, lights or labels. */
const HARMLESS =
  /^(KHR|EXT|MSFT|ADOBE)_(materials?|textures?|lights?|draco|mesh|xmp|lod|packing|techniques|gaussian|node)(_|$)/;

const COMPRESSION = /^(KHR|EXT)_meshopt_compression$/;
const POINTER = 'KHR_animation_pointer';

function refuse(extension: string, why: string): never {
  fail(
    `The file uses the extension ${describe(extension)}, ${why}. ` +
      'Export it without that, or load it with three.js and use rigFromThree().',
  );
}

export const compressionOf = ({ extensions }: GLTF.IBufferView): string | undefined =>
  Object.keys(extensions ?? {}).find((name) => COMPRESSION.test(name));

export function refuseCompressed(extension: string): never {
  refuse(extension, 'which has compressed its animation data');
}

export function checkRequiredExtensions(json: Gltf): void {
  for (const name of listIn('extensionsRequired', json.extensionsRequired)) {
    // These two say what they apply to, and are judged there.
    const isJudgedInPlace =
      objectsIn('bufferViews', json.bufferViews).some((view) => compressionOf(view) === name) ||
      (name === POINTER && channelsOf(json).some((channel) => pointerOf(channel) !== undefined));
    if (!HARMLESS.test(name) && !isJudgedInPlace) refuse(name, 'which may hide its animation data');
  }
}

const channelsOf = (json: Gltf): GLTF.IAnimationChannel[] =>
  objectsIn('animations', json.animations).flatMap(({ channels }) =>
    objectsIn('channels', channels),
  );

function pointerOf({ target }: GLTF.IAnimationChannel): string | undefined {
  const extension = target?.extensions?.[POINTER];
  return isObject(extension) ? String(extension.pointer) : undefined;
}

/** For a channel that names no node: what it animates. One that moves a bone all the same is refused. */
export function describeForeignChannel(channel: GLTF.IAnimationChannel): string {
  const pointer = pointerOf(channel);
  if (pointer === undefined) return describe(channel.target.path);
  const movesBone = /^\/nodes\/\d+\/(translation|rotation|scale|weights)/.test(pointer);
  return movesBone ? refuse(POINTER, `which hides the animation of ${pointer}`) : pointer;
}
