import { asCode } from './description.js';

/** The operations up to a difference, as code, and then what differs. */
export function report(operations, { index, fields }) {
  return [
    ...operations.slice(0, index + 1).map((operation) => `  ${asCode(operation)}`),
    ...fields.flatMap(({ name, expected, actual }) => [
      `${name}`,
      `  expected ${asCode(expected)}`,
      `  but got  ${asCode(actual)}`,
    ]),
  ].join('\n');
}
