import type { Sheet, SheetOptions } from '../../sheets/index.js';
import { quote } from '../../sheets/names.js';
import { checkOptions, readLabelled } from '../../sheets/read.js';
import { buildSheet } from '../../sheets/sheet.js';
import {
  type Command,
  type Terminal,
  UsageError,
  parseOptions,
  parseRate,
  parseTickRate,
} from '../command.js';
import { reportOn } from '../report.js';
import { jsonLines, tableLines, typeLines } from '../sheet-lines.js';

const HELP = `Usage: cueframe sheet FILE... [options]

Prints the clips of a sprite sheet, with each image's milliseconds, ticks and events.
Reads Aseprite, TexturePacker, Phaser and CreateJS JSON, Cocos plists, Sparrow XML and
libGDX atlases. Several files are joined into one sheet.

Options:
  --clip NAME          show only this clip; may be repeated
  --fps N              images per second where the file gives no timing (default 12)
  --tick-rate N        ticks per second of the stage (default 60)
  --merge-held-events  fire an event once where it stands on frames in a row
  --image-size WxH     the size of a CreateJS grid's image, such as 256x128
  --json               print JSON, for tools
  --types              print a TypeScript declaration of the clip names`;

export const sheetCommand: Command = { help: HELP, run };

async function run(args: string[], terminal: Terminal): Promise<void> {
  const { values, positionals: files } = parseOptions(args, {
    clip: { type: 'string', multiple: true },
    fps: { type: 'string' },
    'tick-rate': { type: 'string' },
    'merge-held-events': { type: 'boolean' },
    'image-size': { type: 'string' },
    json: { type: 'boolean' },
    types: { type: 'boolean' },
  });
  if (!files.length) throw new UsageError('no file given. Try: cueframe sheet FILE');
  if (values.types && (values.json || values.clip)) {
    throw new UsageError(`--types cannot be used with ${values.json ? '--json' : '--clip'}.`);
  }
  const tickRate = parseTickRate(values['tick-rate']);
  const sheet = await loadSheet(files, terminal, {
    fps: parseRate('--fps', values.fps),
    mergeHeldEvents: values['merge-held-events'],
    imageSize: parseSize(values['image-size']),
  });
  if (values.types) {
    terminal.print(typeLines(sheet.clipNames));
    return terminal.warn(sheet.warnings);
  }
  const report = reportOn(sheet, values.clip ?? sheet.clipNames, tickRate);
  terminal.print(values.json ? jsonLines(report) : tableLines(report));
  terminal.warn(report.warnings);
}

export async function loadSheet(
  files: readonly string[],
  terminal: Terminal,
  given: SheetOptions,
): Promise<Sheet> {
  const options = checkOptions(given);
  const drafts = [];
  for (const file of files) {
    const { label, bytes } = await terminal.read(file);
    drafts.push(readLabelled(label, bytes, options));
  }
  return buildSheet(drafts, options.defaultSeconds);
}

function parseSize(text: string | undefined): SheetOptions['imageSize'] {
  if (text === undefined) return undefined;
  const [, width, height] = /^([1-9]\d{0,8})[x×]([1-9]\d{0,8})$/i.exec(text) ?? [];
  if (width) return { width: Number(width), height: Number(height) };
  throw new UsageError(`--image-size must be like 256x128, not ${quote(text)}.`);
}
