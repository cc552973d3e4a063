// What every command is, and what they share in reading their arguments.
import { type ParseArgsConfig, parseArgs } from 'node:util';
import { CueframeError } from '../errors.js';
import { quote } from '../sheets/names.js';
import { UNITS_PER_SECOND } from '../time.js';

export class UsageError extends CueframeError {}

/** A command's only way to the outside. */
export interface Terminal {
  /**
   * The bytes of a file, or of standard input for `-`, and what to call it in a message. It stops
   * just past `limit` bytes, which is a sheet's limit by default.
   */
  read(file: string, limit?: number): Promise<{ label: string; bytes: Uint8Array }>;
  print(lines: readonly string[]): void;
  warn(warnings: readonly string[]): void;
}

export interface Command {
  /** What `--help` prints. Its first line begins with "Usage:". */
  readonly help: string;
  /** `args` are all but the command's name. Throws a `UsageError` if they are wrong. */
  run(args: string[], terminal: Terminal): Promise<void>;
}

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<Given extends Options> = ReturnType<
  typeof parseArgs<{ args: string[]; options: Given; allowPositionals: true }>
>;

export function parseOptions<const Given extends Options>(
  args: string[],
  options: Given,
): Parsed<Given> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError((error as Error).message.replaceAll('\n', ' '));
  }
}

export function parseRate(option: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{0,9}\.?\d{1,9}$/.test(text) && Number(text) > 0) return Number(text);
  throw new UsageError(`${option} must be a number above 0, not ${quote(text)}.`);
}

export function parseTickRate(text: string | undefined): number {
  const tickRate = parseRate('--tick-rate', text) ?? 60;
  if (Number.isInteger(UNITS_PER_SECOND / tickRate)) return tickRate;
  throw new UsageError(
    `--tick-rate must divide ${UNITS_PER_SECOND}, as a stage's fps does; ${tickRate} does not.`,
  );
}
