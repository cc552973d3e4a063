import { ActionCore } from '../../actions/action.js';
import { Blend } from '../../actions/blend.js';
import { GONE, TargetReference, WithTarget } from '../../actions/with-target.js';
import { GameValue } from '../../runtime/state.js';
import { MAX_DATA_DEPTH } from '../encoder.js';
import { HashSum, ROOT, pathToField, pathToItem } from '../hash-sum.js';
import { isPlainObject } from '../json.js';
import { Fingerprint, type Mention, fingerprintOf } from './fingerprint.js';
import type { TargetNumbers } from './target-numbers.js';

/** Stands for data that contains itself, where it does. */
const UNFINISHED = /* @__PURE__ */ new HashSum();

/** Works out, for one checksum, what fingerprints mention. */
export class Mentions {
  /** Of the actions and the game's data met so far, so that what is shared is hashed once. */
  private readonly sums = new Map<object, HashSum>();
  private readonly numbers: TargetNumbers;
  private readonly playedCount: number;
  private readonly released: WeakSet<object> | undefined;
  private depth = 0;

  /** The targets of all actors and animations must have their numbers. */
  constructor(numbers: TargetNumbers, released: WeakSet<object> | undefined) {
    this.numbers = numbers;
    this.playedCount = numbers.size;
    this.released = released;
  }

  /** The fingerprint together with what it mentions. */
  complete(fingerprint: Fingerprint): HashSum {
    if (!fingerprint.mentions) return fingerprint;
    const sum = new HashSum();
    sum.low = fingerprint.low;
    sum.high = fingerprint.high;
    for (const mention of fingerprint.mentions) this.addMention(sum, mention);
    return sum;
  }

  private addMention(sum: HashSum, { path, of }: Mention): void {
    const { numbers } = this;
    if (of instanceof GameValue) this.addGameValue(sum, path, of.value);
    else if (of instanceof Fingerprint) sum.addSum(path, this.complete(of));
    else if (of instanceof ActionCore) sum.addSum(path, this.sumOfAction(of));
    else if (!(of instanceof TargetReference)) this.addIfPlayedOn(sum, path, of.object);
    else if (!this.isReleased(of.target))
      sum.addWords(path, numbers.take(numbers.ticketOf(of.target)), 1);
  }

  private isReleased(target: object): boolean {
    return target === GONE || this.released?.has(target) === true;
  }

  private sumOfAction(action: ActionCore): HashSum {
    let sum = this.sums.get(action);
    if (sum) return sum;
    const isOnlyAWait = action instanceof WithTarget && this.isReleased(action.target);
    sum = isOnlyAWait
      ? new Fingerprint().add(ROOT, [action.body.length, action.delay])
      : this.complete(fingerprintOf(action));
    this.sums.set(action, sum);
    return sum;
  }

  /** A target that is only mentioned does not count, or the order of the mentions would. */
  private addIfPlayedOn(sum: HashSum, path: number, object: object): boolean {
    const number = this.numbers.find(object);
    if (number === undefined || number >= this.playedCount) return false;
    sum.addWords(path, number, 1);
    return true;
  }

  private addGameValue(sum: HashSum, path: number, value: unknown): void {
    if (Object(value) !== value) return sum.addPrimitive(path, value);
    const object = value as object;
    if (this.addIfPlayedOn(sum, path, object)) return;
    if (Array.isArray(object) || isPlainObject(object)) sum.addSum(path, this.sumOfData(object));
    else if (object instanceof ActionCore || object instanceof Blend || typeof value === 'function')
      sum.addSum(path, this.complete(new Fingerprint().add(ROOT, object)));
  }

  private sumOfData(data: object): HashSum {
    const known = this.depth > MAX_DATA_DEPTH ? UNFINISHED : this.sums.get(data);
    if (known) return known;
    this.sums.set(data, UNFINISHED);
    this.depth++;
    const sum = new HashSum();
    if (Array.isArray(data)) {
      sum.addWords(ROOT, data.length, 0);
      for (let index = 0; index < data.length; index++)
        this.addGameValue(sum, pathToItem(ROOT, index), data[index]);
    } else {
      for (const key of Object.keys(data))
        this.addGameValue(sum, pathToField(ROOT, key), data[key as never]);
    }
    this.depth--;
    this.sums.set(data, sum);
    return sum;
  }
}
