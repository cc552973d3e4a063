// Takes features out of a described game, and leaves the rest of it as it was.
import { argsOf, describeCall, described, mapItems, nameOf } from './description.js';
import { OPERATION_NAMES } from './game.js';

const words = (text) => text.split(/\s+/);

const LEAVES = words(`to from fromTo by set spring shake punch jump bezier catmullRom flipbook
  call emit custom`);
const VALUES = words('color degrees radians quaternion snap keyframes');
const EASINGS = words('cubicBezier steps back elastic ownEasing');
const FUNCTION_VALUES = words('halfOfY always');
const WRAPPERS = words('repeat endless yoyo reverse speed ease ensure');
const PLAY_OPTIONS = words('group onEnd onUpdate');

const standIns = (names, standIn) => names.map((name) => [name, standIn]);

/** What takes the place of each call, given its arguments. Undefined leaves it out. */
const STAND_INS = new Map([
  ...standIns(LEAVES, () => described.wait(0.1)),
  ...standIns([...VALUES, ...EASINGS, ...OPERATION_NAMES], () => undefined),
  ...standIns(FUNCTION_VALUES, () => 5),
  ...standIns(WRAPPERS, (body) => body),
  ...standIns(['withTarget', 'stagger'], (_, body) => body),
  ...standIns(['sequence', 'parallel'], ([first]) => first ?? described.wait(0)),
]);

/** Names for several features at once. */
export const FAMILIES = {
  values: VALUES,
  easings: EASINGS,
  functions: FUNCTION_VALUES,
  paths: words('bezier catmullRom jump'),
  wobbles: words('shake punch'),
  seeks: words('seek seekByFrames'),
  rewinds: words('seek seekByFrames playBackwards'),
  groups: words('group pauseGroup resumeGroup cancelGroup groupSpeed'),
  writes: words('write add'),
  variableSteps: words('stepSeconds advance stageSpeed'),
  saving: words('checkpoint rollback reload'),
};

export const FEATURES = [...STAND_INS.keys(), ...PLAY_OPTIONS, 'manyProperties'];

export const standInFor = (call) => STAND_INS.get(nameOf(call))?.(...argsOf(call));

/** Release 0.1.0 works on properties in pairs, which shows in the order of a tick's writes. */
function withFewProperties(name, args) {
  const keep = (props) => {
    const flat = Object.entries(props).filter(([key]) => key !== 'scale');
    return flat.length ? Object.fromEntries(flat.sort().slice(0, 2)) : props;
  };
  const count =
    name === 'fromTo' ? 2 : Number(['to', 'from', 'by', 'spring', 'shake', 'punch'].includes(name));
  return args.map((arg, index) => (index < count ? keep(arg) : arg));
}

/** `names` are features and families. An unknown one is refused. */
export function withoutFeatures(operations, names) {
  const off = new Set(names.flatMap((name) => FAMILIES[name] ?? name));
  for (const name of off) {
    if (!FEATURES.includes(name)) throw new Error(`"${name}" is not a feature.`);
  }
  const prune = (value) => {
    const name = nameOf(value);
    if (!name) return mapItems(value, prune);
    const args = argsOf(value).map(prune);
    const isEndless = name === 'repeat' && args.length === 1;
    if (off.has(name) || (isEndless && off.has('endless'))) return STAND_INS.get(name)(...args);
    if (name === 'when' && !args[1]) return undefined;
    if (name === 'play') for (const option of off) delete args[3]?.[option];
    return describeCall(name, off.has('manyProperties') ? withFewProperties(name, args) : args);
  };
  return operations.map(prune).filter(Boolean);
}
