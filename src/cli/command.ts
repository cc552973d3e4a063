// What the arguments ask for.
import { parseArgs } from 'node:util';
import { CueframeError } from '../errors.js';
import type { SheetOptions } from '../sheets/index.js';
import { quote } from '../sheets/names.js';
import { UNITS_PER_SECOND } from '../time.js';

export const HELP = `Usage: cueframe sheet FILE... [options]

Prints the clips of a sprite sheet, with each image's milliseconds, ticks and events.
Reads Aseprite, TexturePacker, Phaser and CreateJS JSON, Cocos plists, Sparrow XML and
libGDX atlases. Several files are joined into one sheet. A FILE of - is standard input.

Options:
  --clip NAME          show only this clip; may be repeated
  --fps N              images per second where the file gives no timing (default 12)
  --tick-rate N        ticks per second of the stage (default 60)
  --merge-held-events  fire an event once where it stands on frames in a row
  --image-size WxH     the size of a CreateJS grid's image, such as 256x128
  --json               print JSON, for tools
  --types              print a TypeScript declaration of the clip names
  -h, --help           print this help
  -v, --version        print the version

Exit codes: 0 success, 1 a file or clip cannot be read, 2 wrong usage.`;

export class UsageError extends CueframeError {}

export interface SheetCommand {
  files: string[];
  output: 'table' | 'json' | 'types';
  clips: string[] | undefined;
  sheetOptions: SheetOptions;
  tickRate: number;
}

const OPTIONS = {
  clip: { type: 'string', multiple: true },
  fps: { type: 'string' },
  'tick-rate': { type: 'string' },
  'merge-held-events': { type: 'boolean' },
  'image-size': { type: 'string' },
  json: { type: 'boolean' },
  types: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export function parseCommand(args: string[]): SheetCommand | 'help' | 'version' {
  const { values, positionals } = asUsage(() =>
    parseArgs({ args, options: OPTIONS, allowPositionals: true }),
  );
  const [name, ...files] = positionals;
  if (values.help || name === 'help') return 'help';
  if (values.version) return 'version';
  if (name !== 'sheet') {
    const cause = name === undefined ? 'no command given' : `unknown command ${quote(name)}`;
    throw new UsageError(`${cause}. Try: cueframe sheet FILE`);
  }
  if (!files.length) throw new UsageError('no file given. Try: cueframe sheet FILE');
  if (values.types && (values.json || values.clip)) {
    throw new UsageError(`--types cannot be used with ${values.json ? '--json' : '--clip'}.`);
  }
  const tickRate = parseRate('--tick-rate', values['tick-rate']) ?? 60;
  if (!Number.isInteger(UNITS_PER_SECOND / tickRate)) {
    throw new UsageError(
      `--tick-rate must divide ${UNITS_PER_SECOND}, as a stage's fps does; ${tickRate} does not.`,
    );
  }
  const output = values.types ? 'types' : values.json ? 'json' : 'table';
  const sheetOptions = {
    fps: parseRate('--fps', values.fps),
    mergeHeldEvents: values['merge-held-events'],
    imageSize: parseSize(values['image-size']),
  };
  return { files, output, clips: values.clip, sheetOptions, tickRate };
}

function parseSize(text: string | undefined): SheetOptions['imageSize'] {
  if (text === undefined) return undefined;
  const [, width, height] = /^([1-9]\d{0,8})[x×]([1-9]\d{0,8})$/i.exec(text) ?? [];
  if (width) return { width: Number(width), height: Number(height) };
  throw new UsageError(`--image-size must be like 256x128, not ${quote(text)}.`);
}

function asUsage<T>(parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw new UsageError((error as Error).message.replaceAll('\n', ' '));
  }
}

function parseRate(option: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{0,9}\.?\d{1,9}$/.test(text) && Number(text) > 0) return Number(text);
  throw new UsageError(`${option} must be a number above 0, not ${quote(text)}.`);
}
