import { fail, isObject } from '../errors.js';
import { SEEK } from '../runtime/modes.js';
import type { Holder } from '../runtime/sites.js';
import { Blend } from './blend.js';
import { Channel, type ChannelOwner } from './channel.js';
import { catchUpOn } from './catch-up.js';

/** Reads one property, and works out where it goes from and to. An opening `from` `inherits`. */
export function capture(
  tween: ChannelOwner,
  index: number,
  holder: Holder,
  inherits: boolean,
): Channel {
  const { action, scope } = tween;
  const { form, starts } = action;
  const { claims } = scope.animation.stage;
  const key = form.keys[index]!;
  const given = action.values[index];
  const loans = catchUpOn(claims.find(holder, key), scope);
  if (typeof given === 'function' && !starts) scope.catchUp(SEEK);
  const named = action.resolve(given, scope.target, index);
  const blend = named instanceof Blend ? named : undefined;
  const rival =
    blend || inherits ? (claims.find(holder, key)?.owner as Channel | undefined) : undefined;

  if (blend?.oneWay && form.kind !== 'to')
    fail(`${form.labelAt(index)}: use this value with to().`);
  const raw = loans || !blend ? form.readAt(index, holder) - loans : holder[key];
  const held = blend ? blend.read(form.heldLabelAt(index), raw, rival) : raw;
  const channel = new Channel(tween, index, held, blend ? blend.goal : named);
  channel.found = isObject(raw) ? held : raw;
  channel.blend = blend;
  channel.carried = loans;

  if (starts) {
    const start = action.resolve(starts[index], scope.target, index);
    if (start.constructor !== named.constructor) {
      fail(`${form.labelAt(index)} must be the same kind of value at both ends.`);
    }
    channel.from = start instanceof Blend ? start.goal : start;
  } else if (form.kind === 'from') {
    const isHeir =
      inherits && rival?.kind === 'from' && rival.blend?.constructor === blend?.constructor;
    channel.from = channel.goal;
    channel.goal = isHeir ? rival.goal : held;
  }
  return channel;
}
