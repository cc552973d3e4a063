import { readFile } from 'node:fs/promises';
import { CueframeError } from '../errors.js';
import { checkOptions, readLabelled } from '../sheets/read.js';
import { buildSheet } from '../sheets/sheet.js';
import { HELP, UsageError, parseCommand } from './command.js';
import type { SheetCommand } from './command.js';
import { STDIN, readInput } from './input.js';
import { printable } from '../printable.js';
import { jsonLines, tableLines, typeLines } from './render.js';
import { reportOn } from './report.js';

interface Output {
  write(text: string): unknown;
}

export interface Streams {
  stdin: AsyncIterable<Uint8Array>;
  stdout: Output;
  stderr: Output;
}

/** Runs the command line, and gives its exit code. */
export async function run(args: string[], streams: Streams): Promise<number> {
  try {
    const command = parseCommand(args);
    if (command === 'help') print(streams.stdout, HELP.split('\n'));
    else if (command === 'version') print(streams.stdout, [await version()]);
    else await showSheet(command, streams);
    return 0;
  } catch (error) {
    if (!(error instanceof CueframeError)) throw error;
    print(streams.stderr, [`cueframe: ${error.message}`]);
    if (!(error instanceof UsageError)) return 1;
    print(streams.stderr, ['Run "cueframe --help" for the options.']);
    return 2;
  }
}

async function showSheet(command: SheetCommand, streams: Streams): Promise<void> {
  const options = checkOptions(command.sheetOptions);
  const drafts = [];
  for (const file of command.files) {
    const label = file === STDIN ? 'standard input' : file;
    drafts.push(readLabelled(label, await readInput(file, streams), options));
  }
  const sheet = buildSheet(drafts, options.defaultSeconds);
  const warn = (warnings: readonly string[]): void =>
    print(
      streams.stderr,
      warnings.map((warning) => `warning: ${warning}`),
    );
  if (command.output === 'types') {
    print(streams.stdout, typeLines(sheet.clipNames));
    return warn(sheet.warnings);
  }
  const report = reportOn(sheet, command.clips ?? sheet.clipNames, command.tickRate);
  print(streams.stdout, command.output === 'json' ? jsonLines(report) : tableLines(report));
  warn(report.warnings);
}

/** All output passes through here, so nothing from a file can reach a terminal as a command. */
function print(output: Output, lines: string[]): void {
  if (lines.length) output.write(`${lines.map(printable).join('\n')}\n`);
}

async function version(): Promise<string> {
  const manifest = await readFile(new URL('../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}
