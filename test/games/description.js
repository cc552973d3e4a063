// A call written down as JSON: `to({ x: 1 }, 2)` is { $to: [{ x: 1 }, 2] }. So one game can be
// played on two builds of the library, stored, printed and shrunk.

export const isObject = (value) => typeof value === 'object' && value !== null;

/** The name of the call that `value` describes, if it describes one. */
export function nameOf(value) {
  const [key] = isObject(value) ? Object.keys(value) : [];
  return key?.startsWith('$') ? key.slice(1) : undefined;
}

export const argsOf = (call) => Object.values(call)[0];

/** A copy of an array or object with each item changed. An object drops what becomes undefined. */
export function mapItems(value, change) {
  if (Array.isArray(value)) return value.map((item) => change(item));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, change(item)]);
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

/** Every call in a description, the outer ones first. */
export function callsIn(value) {
  const inner = isObject(value) ? Object.values(value).flatMap(callsIn) : [];
  return nameOf(value) ? [value, ...inner] : inner;
}

function fitForJson(value) {
  if (Object.is(value, -0)) return { $number: ['-0'] };
  return value === Infinity ? { $number: ['Infinity'] } : mapItems(value, fitForJson);
}

export function describeCall(name, args) {
  const given = args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1);
  return { [`$${name}`]: fitForJson(given) };
}

/** Has a method of every name, which only describes its call. */
export const described = new Proxy(
  {},
  {
    get:
      (_, name) =>
      (...args) =>
        describeCall(name, args),
  },
);

/** Makes the described calls, with the functions of those names in `makers`. */
export function build(value, makers) {
  const name = nameOf(value);
  if (!name) return mapItems(value, (item) => build(item, makers));
  const args = build(argsOf(value), makers);
  return name === 'number' ? Number(args[0]) : makers[name](...args);
}

/** The description as it would be written in code. */
export function asCode(value) {
  const list = (items) => items.map(asCode).join(', ');
  const name = nameOf(value);
  if (name === 'number' || name === 'target') return argsOf(value)[0];
  if (name) return `${name}(${list(argsOf(value))})`;
  if (Array.isArray(value)) return `[${list(value)}]`;
  if (!isObject(value)) return typeof value === 'string' ? `'${value}'` : String(value);
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${asCode(item)}`);
  return `{ ${fields.join(', ')} }`;
}
