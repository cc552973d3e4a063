import type { RigCore } from '../../../rig/model/rig-core.js';

const MOST_KEPT = 64;

const byRig = /* @__PURE__ */ new WeakMap<RigCore, SharedArrays>();

/** Gives the models of one rig one copy of each table. In a crowd, a copy each is a cache miss each. */
export class SharedArrays {
  private readonly known: (Int32Array | Float64Array)[] = [];

  static for(rig: RigCore): SharedArrays {
    return byRig.get(rig) ?? byRig.set(rig, new SharedArrays()).get(rig)!;
  }

  of<Numbers extends Int32Array | Float64Array>(numbers: Numbers): Numbers {
    const { known } = this;
    const same = known.find(
      (other) =>
        other.constructor === numbers.constructor &&
        other.length === numbers.length &&
        other.every((number, at) => number === numbers[at]),
    );
    // Models that were each bound somewhere else have nothing to share, and must not pile up here.
    if (!same && known.push(numbers) > MOST_KEPT) known.shift();
    return (same as Numbers | undefined) ?? numbers;
  }
}
