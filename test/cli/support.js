import { Readable } from 'node:stream';
import { run } from '../../src/cli/run.js';

/** Runs the command line with `input` as standard input. */
export async function cueframe(args, input = '') {
  const result = { stdout: '', stderr: '' };
  const into = (key) => ({ write: (text) => (result[key] += text) });
  const stdin = Readable.from([Buffer.from(input)]);
  const code = await run(args, { stdin, stdout: into('stdout'), stderr: into('stderr') });
  return { code, ...result };
}
