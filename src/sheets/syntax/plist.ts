// Apple's XML property lists, as the same values that JSON gives.
import { fail } from '../../errors.js';
import { MAX_DEPTH } from '../limits.js';
import { quote } from '../names.js';
import { Dictionary, Field, List } from './field.js';
import type { Entry, Value } from './field.js';
import { type XmlElement, XmlText } from './xml-library.js';
import { childElements } from './xml.js';

export function readPlist(plist: XmlElement): Field {
  const [top] = childElements(plist);
  if (top?.name !== 'dict') fail('This plist is not a sprite sheet: it must hold a <dict>.');
  return new Field(readValue(top, new Field(null), 0));
}

/** `at` only names the place in errors. */
function readValue(element: XmlElement, at: Field, depth: number): Value {
  if (depth > MAX_DEPTH) fail(`Invalid plist: it is nested more than ${MAX_DEPTH} levels deep.`);
  switch (element.name) {
    case 'dict':
      return readDictionary(childElements(element), at, depth + 1);
    case 'array':
      return new List(
        childElements(element).map((item, index) =>
          readValue(item, new Field(null, index, at), depth + 1),
        ),
      );
    case 'true':
    case 'false':
      return element.name === 'true';
    case 'integer':
    case 'real':
      return toNumber(textOf(element));
    case 'string':
    case 'date':
    case 'data':
      return textOf(element);
    default:
      return invalid(at, `${quote(element.name)} is not a kind of value`);
  }
}

function readDictionary(children: XmlElement[], at: Field, depth: number): Dictionary {
  const entries: Entry[] = [];
  for (let index = 0; index < children.length; index += 2) {
    const [keyElement, value] = [children[index]!, children[index + 1]];
    if (keyElement.name !== 'key') invalid(at, `a value (${quote(keyElement.name)}) has no <key>`);
    const key = textOf(keyElement);
    if (!value || value.name === 'key') invalid(at, `the key ${quote(key)} has no value`);
    entries.push([key, readValue(value, new Field(null, key, at), depth)]);
  }
  return new Dictionary(entries);
}

/** Unlike `element.text`, it does not recurse into elements that should not be there. */
function textOf({ children }: XmlElement): string {
  return children.map((child) => (child instanceof XmlText ? child.text : '')).join('');
}

/** A malformed number stays text, and is reported only if a reader needs it. */
function toNumber(text: string): number | string {
  return text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
}

function invalid(at: Field, cause: string): never {
  fail(`Invalid plist at ${at.place || 'the top level'}: ${cause}. Export the file again.`);
}
