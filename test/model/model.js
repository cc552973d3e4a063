// The reference model: what an action tree means, written plainly and with no thought for speed.
// A tree is data such as { kind: 'to', key: 'p0', value: 5, length: 1024 }; times are in units.
import { easingFunction } from 'cueframe';

const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
const sequenceOf = (children) => ({ kind: 'sequence', children });
const waitOf = (length) => ({ kind: 'wait', length });

export function lengthOf(node) {
  switch (node.kind) {
    case 'sequence':
      return sum(node.children.map(lengthOf));
    case 'parallel':
      return Math.max(0, ...node.children.map(lengthOf));
    case 'repeat':
      return node.times && node.times * lengthOf(node.body);
    case 'yoyo':
      return 2 * lengthOf(node.body);
    case 'speed':
      return lengthOf(node.body) / node.factor;
    case 'flipbook':
      return sum(node.lengths);
    default:
      return node.body ? lengthOf(node.body) : (node.length ?? 0);
  }
}

function mirror(node) {
  switch (node.kind) {
    case 'sequence':
      return sequenceOf(node.children.map(mirror).reverse());
    case 'parallel': {
      const late = (child) => sequenceOf([waitOf(lengthOf(node) - lengthOf(child)), mirror(child)]);
      return { ...node, children: node.children.map(late) };
    }
    case 'reverse':
      return node.body;
    case 'yoyo':
      return node;
    default:
      return { ...node, backwards: !node.backwards, body: node.body && mirror(node.body) };
  }
}

/** Spells out the actions that only abbreviate others: an endless one, to just past `time`. */
function plain(node, time) {
  if (node.kind === 'reverse') return plain(mirror(node.body), time);
  if (node.kind !== 'repeat') return node;
  if (node.times < Infinity) return sequenceOf(Array(node.times).fill(node.body));
  const begun = Math.floor(Math.max(time, 0) / lengthOf(node.body)) + 1;
  return sequenceOf([...Array(begun).fill(node.body), waitOf(Infinity)]);
}

/** Each child of a sequence with its start. */
function laidOut({ children }) {
  let end = 0;
  return children.map((child) => {
    const start = end;
    end += lengthOf(child);
    return [child, start];
  });
}

const isEmpty = (node) =>
  node.kind === 'reverse'
    ? isEmpty(node.body)
    : node.kind === 'sequence'
      ? node.children.every(isEmpty)
      : (node.kind === 'wait' && !node.length) || (node.kind === 'repeat' && !node.times);

function curve({ easing, backwards }, progress) {
  const at = backwards ? 1 - progress : progress;
  return at <= 0 || at >= 1 ? at : easingFunction(easing)(at);
}

/**
 * Changes `values` to what plain play leaves at `time`. `inclusive` says whether the instants of
 * that very time have run, `opens` whether the node opens its action, and `beyond` how far an
 * `ease` overshoots.
 */
export function playValues(
  tree,
  values,
  time,
  { inclusive = time > 0, opens = true, beyond = 0 } = {},
) {
  const node = plain(tree, time);
  const { kind, key, body } = node;
  const length = lengthOf(node);
  const inner = (child, at, changes) =>
    playValues(child, values, at, { inclusive, opens, beyond, ...changes });
  const reached = time > 0 || (time === 0 && inclusive && (!length || beyond < 0));
  const extension = time === (beyond < 0 ? 0 : length) ? beyond : 0;
  const progress = !reached ? 0 : length ? (Math.min(time, length) + extension) / length : 1;
  const lerp = (from, goal) => from + (goal - from) * curve(node, progress);

  if (kind === 'sequence') {
    const first = node.children.findIndex((child) => !isEmpty(child));
    laidOut(node).forEach(([child, start], index) =>
      inner(child, time - start, { opens: opens && index === first }),
    );
  } else if (kind === 'parallel') node.children.forEach((child) => inner(child, time));
  else if (kind === 'speed') inner(body, time * node.factor, { beyond: beyond * node.factor });
  else if (kind === 'yoyo') {
    const turn = length / 2;
    if (time < turn || (time === turn && !inclusive)) inner(body, time);
    else {
      const isHome = time > length || (time === length && (inclusive || length > 0));
      const changes = { inclusive: !inclusive && time <= length, opens: opens || isHome };
      inner(body, Math.max(length - time, 0), changes);
    }
  } else if (kind === 'ease') {
    if (time <= 0 || time >= length) return inner(body, time);
    const bent = curve(node, time / length);
    const at = length * (node.backwards ? 1 - bent : bent);
    const inside = Math.max(0, Math.min(at, length));
    // Within a unit of a boundary, rounding decides on which side a sample falls.
    const offBoundary = Math.abs(at - Math.round(at / 256) * 256);
    if (offBoundary && offBoundary < 1) values.unsure = true;
    inner(body, inside, { beyond: at - inside, inclusive: at < 0 || inclusive });
  } else if (body) inner(body, time);
  else if (kind === 'set' && reached) values[key] = node.value;
  else if (kind === 'to' && reached) values[key] = lerp(values[key], node.value);
  else if (kind === 'by' && reached)
    values[key] += lerp(0, node.value) - (node.backwards ? node.value : 0);
  else if (kind === 'custom' && reached)
    values[key] += lerp(0, node.value) - (node.backwards ? node.value : 0);
  else if (kind === 'from' && (reached || opens)) values[key] = lerp(node.value, values[key]);
  else if (kind === 'fromTo' && (reached || opens)) values[key] = lerp(node.start, node.value);
}

/**
 * The calls, events and images of a tree in tree order, or as met on a yoyo's way `back`. An image
 * has an `end` as well as a `time`. Those after `horizon` may be left out.
 */
function cuesInTreeOrder(tree, horizon, back = false) {
  const node = plain(tree, horizon);
  const length = lengthOf(node);
  const ordered = (list) => (back ? [...list].reverse() : list);
  const moved = (cues, move) =>
    cues.map((cue) => ({ ...cue, time: move(cue.time), end: cue.end && move(cue.end) }));
  const placed = ([child, start]) =>
    moved(
      cuesInTreeOrder(child, horizon - start, back),
      (t) => t + (back ? length - start - lengthOf(child) : start),
    );
  switch (node.kind) {
    case 'call':
    case 'emit':
      return [{ time: 0, node }];
    case 'flipbook': {
      const images = ordered(node.lengths.map((length, image) => ({ length, image })));
      if (node.backwards) images.reverse();
      let time = 0;
      return images.map(({ length, image }) => ({ time, end: (time += length), image, node }));
    }
    case 'sequence':
      return ordered(laidOut(node)).flatMap(placed);
    case 'parallel':
      return ordered(node.children).flatMap((child) => placed([child, 0]));
    case 'speed':
      return moved(cuesInTreeOrder(node.body, horizon * node.factor, back), (t) => t / node.factor);
    case 'yoyo': {
      const afterTurn = cuesInTreeOrder(node.body, horizon, true).filter(({ time }) => time > 0);
      return [...cuesInTreeOrder(node.body, horizon), ...moved(afterTurn, (t) => t + length / 2)];
    }
    default:
      return node.body ? cuesInTreeOrder(node.body, horizon, back) : [];
  }
}

/**
 * In the order they happen. An image begins just after its time, so its `at` is a little later.
 * An endless tree has no last cue, and needs a `horizon` to list them up to.
 */
export function cuesOf(tree, horizon = lengthOf(tree)) {
  return cuesInTreeOrder(tree, horizon)
    .filter(({ time }) => time <= horizon)
    .map((cue) => ({ ...cue, at: cue.time + (cue.end ? 0.25 : 0) }))
    .sort((a, b) => a.at - b.at);
}

/**
 * The tree in which each repeat that is running at `time` ends with its current pass. Such a repeat
 * becomes a sequence of its passes, which keeps the repeat as `stopped`.
 */
export function stopLooping(node, time) {
  if (time < 0 || time >= lengthOf(node)) return node;
  if (node.kind === 'reverse') return stopLooping(mirror(node.body), time);
  if (node.kind === 'yoyo' && time >= lengthOf(node.body)) return node;
  const stopped = node.kind === 'repeat' ? node : node.stopped;
  if (!stopped) return withParts(node, time, stopLooping);
  const begun = laidOut(plain(node, time)).filter(([, start]) => start <= time);
  const passes = sequenceOf(begun.map(([pass]) => pass));
  return { ...withParts(passes, time, stopLooping), stopped };
}

/** The tree once it has gone back to `time`: a repeat that starts later forgets its stop. */
export function rewound(node, time) {
  return node.stopped && time < 0 ? node.stopped : withParts(node, time, rewound);
}

/** The node with `change(part, the part's own time)` in place of each of its parts. */
function withParts(node, time, change) {
  if (node.body) return { ...node, body: change(node.body, time * (node.factor ?? 1)) };
  if (!node.children) return node;
  const placed =
    node.kind === 'sequence' ? laidOut(node) : node.children.map((child) => [child, 0]);
  return { ...node, children: placed.map(([child, start]) => change(child, time - start)) };
}
