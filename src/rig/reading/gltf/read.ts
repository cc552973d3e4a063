import type { GLTF } from '@gltf-transform/core';
import { checkObject, describe } from '../../../errors.js';
import type { BoneProperty, ClipDraft, Interpolation, TrackDraft } from '../../model/draft.js';
import { type Rig, buildRig } from '../../rig.js';
import { readAccessors } from './accessors.js';
import type { LoadResource } from './buffers.js';
import { openContainer } from './container.js';
import { checkRequiredExtensions, describeForeignChannel } from './extensions.js';
import { type Gltf, damaged, itemAt, nameOf, objectsIn } from './fields.js';
import { type Nodes, readNodes } from './nodes.js';

/** The contents of a file. */
export type RigBytes = ArrayBuffer | ArrayBufferView;

/** Options of `readRig`. */
export interface ReadRigOptions {
  /**
   * The `.bin` files that a `.gltf` names: their bytes by name, or a function that loads one. Only
   * those that hold keys are asked for. The name comes from the file, so do not trust it as a path.
   */
  resources?:
    | Readonly<Record<string, RigBytes>>
    | ((name: string) => RigBytes | undefined | Promise<RigBytes | undefined>)
    | undefined;
}

const PROPERTIES = new Map<unknown, BoneProperty>([
  ['translation', 'translation'],
  ['rotation', 'rotation'],
  ['scale', 'scale'],
  ['weights', 'morphs'],
]);

const INTERPOLATIONS = new Map<unknown, Interpolation>([
  ['STEP', 'step'],
  ['LINEAR', 'linear'],
  ['CUBICSPLINE', 'cubic'],
]);

/** A track whose numbers are still to be read, from these accessors. */
interface Channel extends Omit<TrackDraft, 'times' | 'values'> {
  readonly input: number;
  readonly output: number;
}

/**
 * Reads the bones and clips of a `.glb` or `.gltf` file, given as bytes, text or parsed JSON. It
 * needs neither three.js nor a DOM, and never fetches anything.
 *
 * @example
 * // In a browser:
 * const rig = await readRig(await (await fetch('knight.glb')).arrayBuffer());
 * const walk = repeat(motion(rig.clip('Walk')));
 */
export async function readRig(
  source: RigBytes | string | object,
  options: ReadRigOptions = {},
): Promise<Rig> {
  const load = loaderOf(checkObject('readRig(): options', options));
  const container = await openContainer(source);
  const { json } = container;
  checkRequiredExtensions(json);
  const nodes = readNodes(json);
  const warnings = new Set<string>();
  const animations = objectsIn('animations', json.animations).map((animation, index) => {
    const name = nameOf(animation) ?? `animation_${index}`;
    const leaveOut = (what: string): unknown =>
      warnings.add(`The clip ${describe(name)} animates ${what}, which is left out.`);
    return { name, channels: channelsOf(json, `animations[${index}]`, animation, nodes, leaveOut) };
  });

  const used = animations.flatMap(({ channels }) =>
    channels.flatMap(({ input, output }) => [input, output]),
  );
  const numbers = await readAccessors(container, new Set(used), load);
  const clips = animations.map(({ name, channels }): ClipDraft => {
    const tracks = channels.map(({ input, output, ...track }) => ({
      ...track,
      times: numbers.get(input)!,
      values: numbers.get(output)!,
    }));
    const duration = tracks.reduce((last, { times }) => Math.max(last, times.at(-1) ?? 0), 0);
    return { name, duration, tracks };
  });
  return buildRig({ bones: nodes.bones, includesModel: false, clips, warnings: [...warnings] });
}

function loaderOf({ resources = {} }: ReadRigOptions): LoadResource {
  if (typeof resources === 'function') return resources;
  const given = new Map(Object.entries(checkObject('readRig(): resources', resources)));
  return (name) =>
    given.get(name) ?? given.get(encodeURI(name)) ?? given.get(name.replace(/^\.\//, ''));
}

function channelsOf(
  json: Gltf,
  what: string,
  { channels, samplers }: GLTF.IAnimation,
  { bones, boneOf }: Nodes,
  leaveOut: (what: string) => unknown,
): Channel[] {
  return objectsIn(`${what}.channels`, channels).flatMap((channel) => {
    const { node, path } = channel.target ?? damaged(`a channel of ${what} has no target`);
    const property = PROPERTIES.get(path);
    if (node === undefined || !property) {
      leaveOut(describeForeignChannel(channel));
      return [];
    }
    itemAt(`a node that ${what} moves`, json.nodes, node);
    const bone = boneOf.get(node);
    if (bone === undefined || bones[bone]![property].length === 0) {
      leaveOut(
        bone === undefined ? 'a node outside the scene' : 'the weights of a node with no morphs',
      );
      return [];
    }
    const {
      input,
      output,
      interpolation: given = 'LINEAR',
    } = itemAt(`a sampler of ${what}`, samplers, channel.sampler);
    const interpolation =
      INTERPOLATIONS.get(given) ?? damaged(`${what} has the interpolation ${describe(given)}`);
    return [{ bone, property, component: undefined, interpolation, input, output }];
  });
}
