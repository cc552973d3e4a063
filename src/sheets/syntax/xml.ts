import { fail } from '../../errors.js';
import { quote } from '../names.js';
import { Dictionary, Field } from './field.js';
import { placeAt } from './text.js';
import { XmlElement, XmlError, parseXml } from './xml-library.js';
import { blankDeclaration, checkXmlDensity, escapeNames, withShortLines } from './xml-text.js';

/** The root element of a document. The parser loads no DTD and expands no custom entity. */
export function parseXmlRoot(written: string): XmlElement {
  checkXmlDensity(written);
  const text = escapeNames(blankDeclaration(written.trimEnd()), rootName(written) === 'plist');
  const { text: broken, breaks, breaksAValue } = withShortLines(text);
  try {
    const { root } = parseXml(broken);
    return (breaksAValue ? parseXml(text).root : root)!;
  } catch (error) {
    // The parser recurses, and engines differ in what they throw when the stack runs out.
    if (!(error instanceof XmlError)) fail('Invalid XML: its elements are nested too deeply.');
    const isWhole = /<\/(plist|TextureAtlas)\s*>/i.test(text);
    const detail = quote(error.message.replace(/ \(line \d+, column \d+\)\n.*/s, ''));
    const cause = isWhole ? detail : 'the file ends too soon, so it is probably truncated';
    const place = placeAt(text, error.pos - breaks.filter((at) => at < error.pos).length);
    fail(`Invalid XML at ${place}: ${cause}. Export or copy the file again.`);
  }
}

/** The name of the first element, found without parsing the rest. */
export function rootName(text: string): string | undefined {
  const markup = /<(!--|[^\s<>/!?]+(?=[\s/>]))/g;
  for (let found; (found = markup.exec(text));) {
    if (found[1] !== '!--') return found[1];
    const end = text.indexOf('-->', markup.lastIndex);
    if (end < 0) break;
    markup.lastIndex = end;
  }
  return undefined;
}

export function childElements(parent: XmlElement): XmlElement[] {
  return parent.children.filter((child) => child instanceof XmlElement);
}

/** An element's attributes, of which the empty ones count as absent. */
export function attributesOf(element: XmlElement, place: string): Field {
  const entries = Object.entries(element.attributes).filter(([, value]) => value !== '');
  return new Field(new Dictionary(entries), place);
}
