import * as cocos from 'cueframe/cocos';

export function makeNode(values = {}) {
  const place = { x: 0, y: 0, rotation: 0, scaleX: 1, scaleY: 1, skewX: 0, skewY: 0 };
  return { ...place, opacity: 255, visible: true, r: 255, g: 255, b: 255, ...values };
}

/** An action from a tree in the notation of fixtures/README.md. Calls are pushed to `calls`. */
export function build([name, ...args], calls = []) {
  if (name === 'reverse') return build(args[0], calls).reverse();
  if (name === 'CallFunc') return cocos.CallFunc.create(() => calls.push(args[0]));
  const read = (arg) => {
    if (!Array.isArray(arg)) return arg;
    if (typeof arg[0] === 'string') return build(arg, calls);
    return typeof arg[0] === 'number' ? { x: arg[0], y: arg[1] } : arg.map(read);
  };
  const [first, ...rest] = args.map(read);
  if (name === 'EaseBezierAction') {
    const ease = cocos.EaseBezierAction.create(first);
    ease.setBezierParamer(...rest);
    return ease;
  }
  if (name.startsWith('Bezier')) {
    const [controlPoint_1, controlPoint_2, endPosition] = rest[0];
    return cocos[name].create(first, { controlPoint_1, controlPoint_2, endPosition });
  }
  return args.length ? cocos[name].create(first, ...rest) : cocos[name].create();
}

/** The node, the calls and `done` after each step of an action or a tree. */
export function record(action, steps, start = {}, calls = []) {
  const node = makeNode(start);
  const manager = new cocos.ActionManager();
  manager.addAction(Array.isArray(action) ? build(action, calls) : action, node);
  return steps.map((seconds) => {
    manager.update(seconds);
    return { ...node, calls: calls.splice(0), done: !manager.getNumberOfRunningActions() };
  });
}

/** The first tick, which is time zero, and then `count` steps. */
export const ticks = (count, seconds) => Array(count + 1).fill(seconds);

/** One property of every frame, to two decimals. */
export const column = (frames, key) =>
  frames.map((frame) => Math.round(frame[key] * 100) / 100 + 0);

export const callsOf = (frames) => frames.flatMap((frame) => frame.calls);

export const move = (seconds, x, y = 0) => ['MoveBy', seconds, [x, y]];
export const call = (name = 'a') => ['CallFunc', name];

export function started(action, node = makeNode()) {
  action.startWithTarget(node);
  return action;
}

/** A user's subclass, which logs its life cycle. */
export class Probe extends cocos.ActionInterval {
  constructor(name, duration, log) {
    super(duration);
    this.name = name;
    this.log = log;
  }
  startWithTarget(target) {
    super.startWithTarget(target);
    this.log.push(`${this.name} start`);
  }
  update(progress) {
    this.log.push(`${this.name} ${+progress.toFixed(6)}`);
  }
  stop() {
    this.log.push(`${this.name} stop`);
    super.stop();
  }
}
