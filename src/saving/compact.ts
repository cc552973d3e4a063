// A field that would be at its default is left out of a snapshot.

/** JSON reads -0 back as 0, and a checksum must not tell the two apart. */
export const withoutMinusZero = (value: number): number => value + 0;

export const unlessOne = (speed: number): number | undefined =>
  speed === 1 ? undefined : withoutMinusZero(speed);

/** Leaves out the fields that are undefined. */
export function compact<Fields extends object>(fields: Fields): Fields {
  const kept: Partial<Fields> = {};
  for (const name in fields) if (fields[name] !== undefined) kept[name] = fields[name];
  return kept as Fields;
}
