// Random models for `files.js`, with every kind of key, storage and name.
import { dice } from '../saving/random.js';

const listOf = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export function randomModel(seed) {
  const { real: between, whole, chance, pick } = dice('rig', seed);
  const below = (count) => whole(0, count - 1);
  const unit = (parts) => {
    const length = Math.sqrt(parts.reduce((sum, part) => sum + part * part, 0));
    return parts.map((part) => part / length);
  };
  const VALUES = {
    translation: () => listOf(3, () => between(-0.5, 0.5)),
    rotation: () => unit(listOf(4, () => between(-1, 1))),
    scale: () => listOf(3, () => between(0.8, 1.25)),
  };

  const hasSkin = chance(0.8);
  const nodes = listOf(3 + below(14), (index) => {
    const joint = hasSkin && index > 0 && chance(0.85);
    return {
      name: pick([`bone.${index}`, `a bone ${index}`, `b${index}`, 'twin', undefined]),
      parent: index === 0 || chance(0.05) ? undefined : Math.max(0, index - 1 - below(3)),
      joint,
      ...(chance(0.15) && { morphs: 1 + below(3), primitives: joint ? 1 : 1 + below(2) }),
      ...Object.fromEntries(Object.entries(VALUES).map(([path, value]) => [path, value()])),
    };
  });
  for (const node of nodes) {
    // three's loader keys no morphs on a joint, and gives those of a group of primitives to its children too.
    if (node.joint || nodes[node.parent]?.primitives > 1) node.morphs = 0;
  }

  const trackOf = (node, path, times) => {
    const value = VALUES[path] ?? (() => listOf(nodes[node].morphs, () => between(0, 1)));
    const interpolation = pick(['LINEAR', 'LINEAR', 'STEP', 'CUBICSPLINE']);
    const first = value();
    const nearby = (spread) => () => unit(first.map((part) => part + between(-spread, spread)));
    const styles = [value, value, () => first];
    const next = pick(path === 'rotation' ? [...styles, nearby(0.01), nearby(0.2)] : styles);
    const slope = () => first.map(() => between(-0.5, 0.5));
    const isCubic = interpolation === 'CUBICSPLINE';
    const arrays = { rotation: [Int16Array, Int8Array], weights: [Uint8Array, Uint16Array] }[path];
    return {
      ...{ node, path, times, interpolation },
      values: times.flatMap(() => (isCubic ? [slope(), next(), slope()] : [next()])),
      storage: {
        sparse: chance(0.15),
        ...(arrays && !isCubic && chance(0.3) && { as: pick(arrays) }),
      },
    };
  };

  const clips = listOf(3, (index) => {
    const duration = index === 2 && chance(0.5) ? 0 : between(0.3, 1.5);
    const timesOf = () =>
      duration ? listOf(1 + below(6), () => between(0, duration)).sort((a, b) => a - b) : [0];
    const shared = duration ? [0, ...timesOf(), duration] : [0];
    const tracks = nodes.flatMap(({ morphs }, node) =>
      [...Object.keys(VALUES), ...(morphs ? ['weights'] : [])]
        .filter(() => chance(0.6))
        .map((path) => trackOf(node, path, chance(0.6) ? shared : timesOf())),
    );
    return {
      name: `clip ${index}`,
      tracks: tracks.length > 0 ? tracks : [trackOf(0, 'rotation', shared)],
    };
  });
  return { nodes, clips };
}
