import { fail, isObject } from '../errors.js';
import { SYNC } from '../timeline/run.js';
import { Blend } from './blend.js';
import { Channel } from './channel.js';
import type { Holder } from './part.js';
import type { TweenRun } from './tween-run.js';

/** Reads one property, and works out where it goes from and to. An opening `from` `inherits`. */
export function capture(run: TweenRun, holder: Holder, index: number, inherits: boolean): Channel {
  const { action, scope } = run;
  const { claims } = scope.host.world;
  const { kind } = action.form;
  const key = run.keys[index]!;
  const given = action.given(index);
  const loans = claims.catchUp(run, holder, key);
  if (typeof given === 'function') scope.sync(SYNC);
  const pair = kind === 'fromTo' ? (given as unknown[]) : undefined;
  const named = action.resolve(pair ? pair[1] : given, scope.target, key);
  const blend = named instanceof Blend ? named : undefined;
  let prior: unknown;
  let held: unknown;
  if (blend) {
    if (blend.oneWay && kind !== 'to') fail(`${action.label(key)}: use this value with to().`);
    const raw = loans ? action.read(holder, key) - loans : holder[key];
    held = blend.read(`${action.label(key)} on the target`, raw, key, claims.ownerOf(holder, key));
    prior = isObject(raw) ? held : raw;
  } else prior = held = action.read(holder, key) - loans;

  const channel = new Channel(held, blend ? blend.goal : named, prior, blend);
  channel.carried = loans;
  if (pair) {
    const start = action.resolve(pair[0], scope.target, key);
    if (start.constructor !== named.constructor) {
      fail(`${action.label(key)} must be the same kind of value at both ends.`);
    }
    channel.from = start instanceof Blend ? start.goal : start;
  } else if (kind === 'from') {
    channel.from = channel.goal;
    const rival = inherits ? (claims.ownerOf(holder, key) as TweenRun | undefined) : undefined;
    const heir = rival?.action.form.kind === 'from' ? rival.channelOf(key) : undefined;
    channel.goal = heir && heir.blend?.constructor === blend?.constructor ? heir.goal : held;
  }
  return channel;
}
