// Every kind of action, value and easing that can be stored. These names are the stored format:
// add to them, and never change them.

import type { ActionCore } from '../actions/action.js';
import { addedFormats } from '../actions/added-formats.js';
import { byFormat } from '../actions/by.js';
import { callFormat, emitFormat } from '../actions/call.js';
import { customFormat } from '../actions/custom.js';
import { deferFormat } from '../actions/defer.js';
import { easeFormat } from '../actions/ease.js';
import { ensureFormat } from '../actions/ensure.js';
import { flipbookFormat } from '../actions/flipbook.js';
import type { ActionFormat, Arguments } from '../actions/format.js';
import { parallelFormat } from '../actions/parallel.js';
import { raceFormat } from '../actions/race.js';
import { repeatFormat } from '../actions/repeat.js';
import { reverseFormat } from '../actions/reverse.js';
import { scaled } from '../actions/scaled.js';
import { sequenceFormat } from '../actions/sequence.js';
import { setFormat } from '../actions/set.js';
import { speedFormat } from '../actions/speed.js';
import { staggerFormat } from '../actions/stagger.js';
import { timelineFormat } from '../actions/timeline.js';
import { fromFormat, fromToFormat, toFormat } from '../actions/tween.js';
import { at, label } from '../actions/timeline-entries.js';
import { waitFormat } from '../actions/wait.js';
import { withTargetFormat } from '../actions/with-target.js';
import { yoyoFormat } from '../actions/yoyo.js';
import type { ActionKind } from '../action-kind.js';
import { lastingFormat } from '../actor/lasting.js';
import { back, cubicBezier, elastic, steps } from '../easing/custom.js';
import { easingFunction } from '../easing/named.js';
import { followFormat } from '../reacting/follow.js';
import { scrubFormat } from '../reacting/scrub.js';
import { untilFormat } from '../reacting/until.js';
import { color } from '../values/color.js';
import { hopBlend, jumpFormat } from '../values/jump.js';
import { degrees, keyframes, radians, snap } from '../values/numbers.js';
import { pathAxis, pathFacing } from '../values/path-shape.js';
import { bezierFormat, catmullRomFormat } from '../values/paths.js';
import { quaternion } from '../values/quaternion.js';
import { Oscillator, SpringTo } from '../values/oscillator.js';
import { springFormat } from '../values/spring.js';
import { punchBlend, shakeBlend } from '../values/swings.js';
import { offsetFormat, punchFormat, shakeFormat } from '../values/wobble.js';

/** By the name of the action's maker. It fails to compile if an exported action is missing. */
const ACTION_FORMATS: Readonly<Record<ActionKind, ActionFormat>> = {
  bezier: bezierFormat,
  by: byFormat,
  call: callFormat,
  catmullRom: catmullRomFormat,
  custom: customFormat,
  defer: deferFormat,
  ease: easeFormat,
  emit: emitFormat,
  ensure: ensureFormat,
  flipbook: flipbookFormat,
  follow: followFormat,
  from: fromFormat,
  fromCocos: customFormat,
  fromTo: fromToFormat,
  jump: jumpFormat,
  lasting: lastingFormat,
  offset: offsetFormat,
  parallel: parallelFormat,
  punch: punchFormat,
  race: raceFormat,
  repeat: repeatFormat,
  reverse: reverseFormat,
  scrub: scrubFormat,
  sequence: sequenceFormat,
  set: setFormat,
  shake: shakeFormat,
  speed: speedFormat,
  spring: springFormat,
  stagger: staggerFormat,
  timeline: timelineFormat,
  to: toFormat,
  until: untilFormat,
  wait: waitFormat,
  withTarget: withTargetFormat,
  yoyo: yoyoFormat,
};

export function formatOf({ kind }: ActionCore): ActionFormat {
  return ACTION_FORMATS[kind as ActionKind] ?? addedFormats.get(kind);
}

type Maker = (fields: Arguments) => unknown;

/** Values, the entries of a timeline, and easings. */
const OTHER_KINDS: Readonly<Record<string, Maker>> = {
  color: ({ value }) => color(value!),
  degrees: ({ value }) => degrees(value!),
  keyframes: ({ stops }) => keyframes(stops!),
  quaternion: ({ value }) => quaternion(value!),
  radians: ({ value }) => radians(value!),
  snap: ({ value, step }) => snap(value!, step),

  // One property's share of a jump, a path, a spring, a shake or a punch.
  hop: ({ value, height, hops }) => hopBlend(value!, height!, hops!),
  pathAxis: ({ path, axis }) => pathAxis(path!, axis!),
  pathFacing: ({ path, x, y, scale, offset }) => pathFacing(path!, x!, y!, scale!, offset!),
  springTo: ({ value, pull, friction }) => new SpringTo(value!, new Oscillator(pull!, friction!)),
  shakeOffset: ({ size, swings, seed }) => shakeBlend(size!, swings!, seed!),
  punchOffset: ({ size, swings }) => punchBlend(size!, swings!),
  scaled: ({ value, factor }) => scaled(value!, factor!),

  at: ({ position, entry }) => at(position!, entry!),
  label: ({ name }) => label(name!),

  easing: ({ name }) => easingFunction(name),
  back: ({ direction, overshoot }) => back(direction!, overshoot),
  cubicBezier: ({ x1, y1, x2, y2 }) => cubicBezier(x1!, y1!, x2!, y2!),
  elastic: ({ direction, amplitude, period }) => elastic(direction!, amplitude, period),
  steps: ({ count, jump }) => steps(count!, jump),
};

export function makerOf(kind: string): Maker | undefined {
  if (Object.hasOwn(OTHER_KINDS, kind)) return OTHER_KINDS[kind];
  if (Object.hasOwn(ACTION_FORMATS, kind)) return ACTION_FORMATS[kind as ActionKind].make;
  return addedFormats.get(kind)?.make;
}
