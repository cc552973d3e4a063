import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { CueframeError } from '../errors.js';
import { printable } from '../printable.js';
import { quote } from '../sheets/names.js';
import { type Terminal, UsageError } from './command.js';
import { COMMANDS } from './commands/index.js';
import { STDIN, readInput } from './input.js';

interface Output {
  write(text: string): unknown;
}

export interface Streams {
  stdin: AsyncIterable<Uint8Array>;
  stdout: Output;
  stderr: Output;
}

const GENERAL_HELP = `For every command:
  -h, --help           print this help
  -v, --version        print the version

A FILE of - is standard input.
Exit codes: 0 success, 1 a file or clip cannot be read, 2 wrong usage.`;

/** Runs the command line, and gives its exit code. */
export async function run(args: string[], streams: Streams): Promise<number> {
  try {
    await dispatch(args, terminalOn(streams));
    return 0;
  } catch (error) {
    if (!(error instanceof CueframeError)) throw error;
    print(streams.stderr, [`cueframe: ${error.message}`]);
    if (!(error instanceof UsageError)) return 1;
    print(streams.stderr, ['Run "cueframe --help" for the options.']);
    return 2;
  }
}

async function dispatch(args: string[], terminal: Terminal): Promise<void> {
  // Not strict: the other options are the command's, and may stand before its name.
  const { values, positionals } = parseArgs({
    args,
    options: { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } },
    strict: false,
  });
  const [first] = positionals;
  const name =
    args[0] === first ? first : (positionals.find((word) => COMMANDS.has(word)) ?? first);
  const command = COMMANDS.get(name ?? '');
  if (values.help || name === 'help') {
    const pages = (command ? [command] : [...COMMANDS.values()]).map(({ help }) => help);
    return terminal.print([...pages, GENERAL_HELP].join('\n\n').split('\n'));
  }
  if (values.version) return terminal.print([await version()]);
  if (command) return command.run(args.toSpliced(args.indexOf(name!), 1), terminal);
  const cause = name === undefined ? 'no command given' : `unknown command ${quote(name)}`;
  const examples = [...COMMANDS.keys()].map((known) => `cueframe ${known} FILE`);
  throw new UsageError(`${cause}. Try: ${examples.join(', or ')}`);
}

function terminalOn(streams: Streams): Terminal {
  return {
    read: async (file, limit) => ({
      label: file === STDIN ? 'standard input' : file,
      bytes: await readInput(file, streams, limit),
    }),
    print: (lines) => print(streams.stdout, lines),
    warn: (warnings) =>
      print(
        streams.stderr,
        warnings.map((warning) => `warning: ${warning}`),
      ),
  };
}

/** All output passes through here, so nothing from a file can reach a terminal as a command. */
function print(output: Output, lines: readonly string[]): void {
  if (lines.length) output.write(`${lines.map(printable).join('\n')}\n`);
}

async function version(): Promise<string> {
  const manifest = await readFile(new URL('../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}
