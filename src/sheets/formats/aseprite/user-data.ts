import type { Field } from '../../syntax/field.js';
import type { SheetData, SheetEvent } from '../../types.js';

/** The text of user data names the event, and its properties are the payload. */
export function userEvent(owner: Field, defaultName: string): SheetEvent | undefined {
  const name = owner.get('data').optional?.text().trim();
  const data = userProperties(owner);
  return data ? Object.freeze({ name: name || defaultName, data }) : name || undefined;
}

export function userProperties(owner: Field): SheetData | undefined {
  const properties = owner.get('properties').optional;
  return properties?.hasEntries ? properties.data() : undefined;
}
