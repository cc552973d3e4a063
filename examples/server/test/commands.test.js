// The package's commands, each in its own process and on the real clock.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { promisify } from 'node:util';

const TSX = ['--import', 'tsx'];
const cwd = new URL('..', import.meta.url);
const run = (...args) => promisify(execFile)(process.execPath, [...TSX, ...args], { cwd });

test('the server starts, lets two bots fight, and stops on a signal', async (context) => {
  const server = spawn(process.execPath, [...TSX, 'main.ts', '--port', '0'], { cwd });
  context.after(() => server.kill());
  const [url] = String(await once(server.stdout, 'data')).match(/ws:\/\/127\.0\.0\.1:\d+/);

  const { stdout } = await run('bots.ts', '--url', url, '--seconds', '4');
  assert.match(stdout, /leaves player \d with \d+/);
  await assert.rejects(run('main.ts', '--port', new URL(url).port), /EADDRINUSE/);

  server.kill('SIGINT');
  assert.deepEqual(await once(server, 'exit'), [0, null]);
});

test('the measurement runs on rooms that fight', async () => {
  const { stdout } = await run('measure.ts', '--rooms', '2');
  assert.match(stdout, /rules alone(\W+[1-9]\d*){4}/);
  assert.match(stdout, /with updates encoded(\W+[1-9]\d*){5}/);
});
