import { EVENTS, randomActions } from '../saving/random-actions.js';
import { described as cue } from './description.js';
import { TARGET_NAMES, TEXTURES } from './objects.js';

/**
 * Describes random actions: those of `randomActions`, and the shapes that chance seldom finds.
 * Only with `closures` do they hold functions and textures.
 */
export function gameActions(d, { closures }) {
  const targets = TARGET_NAMES.map((name) => cue.target(name));
  const number = () => d.pick([d.whole(-50, 50), d.real(-100, 100)]);
  const goal = () => (closures && d.chance(0.1) ? cue.always(number()) : number());
  const length = (most = 12) => cue.frames(d.whole(1, most));
  const named = () => d.pick([undefined, 'quadOut', 'cubicInOut', 'backIn']);
  const texture = () => cue.texture(d.pick(Object.keys(TEXTURES)));
  const signal = () => (closures ? cue.call(cue.report()) : cue.emit(d.pick(EVENTS)));

  const SHAPES = [
    (value) => ({ x: value() }),
    (value) => ({ y: value(), x: value() }),
    (value) => ({ x: value(), y: value(), z: value() }),
    (value) => ({ z: value(), scale: { y: value(), x: value() }, x: value() }),
    (value) => ({ alpha: value(), x: value(), y: value(), z: value(), angle: value() }),
    // Last, because a `set` would replace the array.
    (value) => ({ x: value(), arm: { hand: { x: value() } }, list: [value(), value()] }),
  ];
  const tween = (shape = d.pick(SHAPES), most = 20) => {
    const kind = d.pick(['to', 'to', 'from', 'fromTo', 'by']);
    const ends = kind === 'fromTo' ? [shape(goal), shape(goal)] : [shape(goal)];
    return cue[kind](...ends, length(most), named());
  };
  const plainTo = () => cue.to(d.pick(SHAPES.slice(0, 2))(number), length(4), named());
  const blended = () => ({ tint: cue.color(d.whole(0, 0xffffff)), angle: cue.degrees(number()) });
  const clip = () => ({
    frames: d.list(1, 3, (index) => ({
      name: `clip${index}`,
      duration: length(5),
      events: d.list(0, 2, () => ({ name: d.pick(EVENTS), data: index })),
    })),
  });
  const ensured = () => cue.ensure(tween(), cue.cleanup(d.pick(['first', 'second', 'third'])));

  const moreLeaves = [
    ...[tween, tween, tween, tween, plainTo, plainTo, plainTo, signal],
    () => cue.set(d.pick(SHAPES.slice(0, -1))(goal)),
    () => cue.fromTo(blended(), blended(), length(), named()),
    () => cue.by({ x: cue.snap(number(), 4) }, length(), named()),
    () => cue.flipbook(clip()),
    () => cue.spring({ x: goal() }, { stiffness: 900, damping: d.pick([30, 60, 80]) }),
  ];
  if (closures) {
    moreLeaves.push(
      () => cue.custom(cue.slideZ(d.chance(0.1) ? Infinity : length())),
      () => cue.flipbook(d.list(2, 3, texture), { fps: 15 }),
      () => cue.flipbook(['l', 'm', 'n'], { fps: 20, show: cue.showAsLabel() }),
      () => cue.call(d.chance(0.3) ? cue.fail() : cue.report()),
      () => cue.set({ image: texture() }),
      ensured,
    );
  }
  const basic = randomActions(d, cue, targets, closures ? cue : undefined, moreLeaves);
  const finite = () => basic.finite(d.pick([0, 1, 1, 2, 2, 3]));
  const step = () => d.pick([() => tween(d.pick(SHAPES), 6), signal, () => basic.finite(0)])();
  const steps = () => cue.sequence(d.list(2, 4, step));

  /** Branches that begin at different times, and take one property from each other. */
  const fight = () => {
    const branch = () => {
      const fighter = tween(d.pick(SHAPES.slice(0, 3)), 30);
      return d.chance(0.4) ? fighter : cue.sequence([cue.wait(length(6)), fighter]);
    };
    return cue.parallel(d.list(2, 4, branch));
  };
  /** Each pass is like the last, so a runtime may stop remembering them. */
  const steadyLoop = () => {
    const rest = d.list(1, 3, () =>
      d.pick([plainTo, plainTo, signal, () => cue.wait(length(3))])(),
    );
    return cue.repeat(cue.sequence([plainTo(), ...rest]));
  };
  /** Each pass begins from other values, so a runtime must forget the old ones. */
  const driftingLoop = () => {
    const drift = cue.by({ x: number() }, length(2));
    return cue.repeat(cue.sequence([drift, cue.from({ x: number() }, length(2))]));
  };
  const endless = () => d.pick([basic.endless, steadyLoop, driftingLoop])();

  /** The curve backs out of a step that has begun, whose cleanup is then owed. */
  const backingOut = () =>
    cue.ease(cue.sequence([cue.wait(length(3)), ensured(), ensured()]), 'bounceIn');

  const any = () =>
    d.pick([
      ...[finite, finite, finite, finite, tween, tween, steps, fight, endless, endless],
      () => cue.sequence([step(), endless(), step()]),
      () => cue.parallel([endless(), finite()]),
      () => cue.repeat(steps(), d.whole(2, 5)),
      () => cue.yoyo(d.pick([steps, fight, () => cue.flipbook(clip())])()),
      () => cue.ease(steps(), d.pick([basic.easing(), 'bounceOut', 'elasticOut'])),
      () => cue.yoyo(cue.ease(steps(), d.pick([basic.easing(), 'bounceOut']))),
      () => cue.stagger(targets, d.pick([tween, steps])(), length(8)),
      ...(closures ? [backingOut, () => cue.ensure(steps(), cue.cleanup())] : []),
    ])();
  return { any, finite, endless, tween };
}
