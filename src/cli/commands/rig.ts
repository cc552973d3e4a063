import { dirname, join } from 'node:path';
import { CueframeError, fail } from '../../errors.js';
import { type Rig, readRig } from '../../rig/index.js';
import { quote } from '../../sheets/names.js';
import { UNITS_PER_SECOND } from '../../time.js';
import {
  type Command,
  type Terminal,
  UsageError,
  parseOptions,
  parseTickRate,
} from '../command.js';
import { align, count } from '../table.js';

const HELP = `Usage: cueframe rig FILE [options]

Prints the clips and bones of a .glb or .gltf file. A .bin file that it names is read from
beside it.

Options:
  --tick-rate N        ticks per second of the stage (default 60)
  --json               print JSON, for tools`;

/** Most of a model is its images, so it may be far larger than a sheet's data. */
const MAX_MODEL_SIZE = 1024 * 1024 * 1024;
/** Deeper bones are set no further to the right. */
const DEEPEST_INDENT = 40;

export const rigCommand: Command = { help: HELP, run };

interface ClipReport {
  name: string;
  duration: number;
  /** The tick on which a motion of it ends. */
  ticks: number;
}

async function run(args: string[], terminal: Terminal): Promise<void> {
  const { values, positionals: files } = parseOptions(args, {
    'tick-rate': { type: 'string' },
    json: { type: 'boolean' },
  });
  if (files.length !== 1) {
    const cause = files.length ? 'one model at a time' : 'no file given';
    throw new UsageError(`${cause}. Try: cueframe rig FILE`);
  }
  const tickRate = parseTickRate(values['tick-rate']);
  const rig = await loadRig(files[0]!, terminal);
  const clips = rig.clipNames.map((name): ClipReport => {
    const { duration } = rig.clip(name);
    const units = Math.round(duration * UNITS_PER_SECOND);
    return { name, duration, ticks: Math.max(Math.ceil((units * tickRate) / UNITS_PER_SECOND), 1) };
  });
  const { bones, rootBone, warnings } = rig;
  if (values.json) {
    terminal.print(
      JSON.stringify({ tickRate, clips, bones, rootBone, warnings }, null, 2).split('\n'),
    );
  } else {
    const title = `${count(clips.length, 'clip')}, ${count(bones.length, 'bone')}, at ${tickRate} ticks a second`;
    terminal.print([title, ...clipLines(clips), ...boneLines(rig)]);
  }
  terminal.warn(warnings);
}

async function loadRig(file: string, terminal: Terminal): Promise<Rig> {
  const read = async (path: string): ReturnType<Terminal['read']> => {
    const input = await terminal.read(path, MAX_MODEL_SIZE);
    return input.bytes.length > MAX_MODEL_SIZE
      ? fail(`${input.label} is larger than 1 GiB.`)
      : input;
  };
  const resources = async (name: string): Promise<Uint8Array> => {
    // The name is the file's, which may come from anywhere.
    if (/^[a-z][\w+.-]*:|^[\\/]|(^|[\\/])\.\.([\\/]|$)/i.test(name)) {
      fail(`its keys are in ${quote(name)}, outside its folder. Export it as one .glb file.`);
    }
    return (await read(join(dirname(file), name).replace(/^-$/, './-'))).bytes;
  };
  const { label, bytes } = await read(file);
  try {
    return await readRig(bytes, { resources });
  } catch (error) {
    if (error instanceof CueframeError) fail(`${label}: ${error.message}`);
    throw error;
  }
}

function clipLines(clips: readonly ClipReport[]): string[] {
  const rows = clips.map(({ name, duration, ticks }) =>
    duration > 0 ? [duration.toFixed(3), ticks, name] : ['pose', '', name],
  );
  return clips.length
    ? ['', ...align([['seconds', 'ticks', 'clip'], ...rows], (column) => column < 2)]
    : [];
}

function boneLines({ bones, rootBone }: Rig): string[] {
  const depths = new Map<string | undefined, number>();
  const lines = bones.map(({ name, parent, isJoint, morphCount }) => {
    const depth = (depths.get(parent) ?? 0) + 1;
    depths.set(name, depth);
    const notes = [
      ...(isJoint ? [] : ['node']),
      ...(morphCount > 0 ? [count(morphCount, 'morph')] : []),
      ...(name === rootBone ? ['root motion'] : []),
    ];
    return `${'  '.repeat(Math.min(depth, DEEPEST_INDENT))}${name}${notes.length ? ` (${notes.join(', ')})` : ''}`;
  });
  return lines.length ? ['', ...lines] : [];
}
