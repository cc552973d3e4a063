// A field that would be at its default is left out of a snapshot.

export const unlessOne = (speed: number): number | undefined => (speed === 1 ? undefined : speed);

/** Leaves out the fields that are undefined. */
export function compact<Fields extends object>(fields: Fields): Fields {
  const kept: Partial<Fields> = {};
  for (const name in fields) if (fields[name] !== undefined) kept[name] = fields[name];
  return kept as Fields;
}
