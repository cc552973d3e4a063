// npm start -- --host 127.0.0.1 --port 2567
import { parseArgs } from 'node:util';
import { startServer } from './server.js';

const { host, port } = parseArgs({
  options: { host: { type: 'string' }, port: { type: 'string' } },
}).values;

const { url } = await startServer({ host, port: port === undefined ? undefined : Number(port) });
console.log(`Listening on ${url}`);
