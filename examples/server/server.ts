import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { DEFAULT_PORT, ROOM_NAME } from './protocol.js';
import { BrawlRoom } from './room.js';

export interface ServerOptions {
  /** By default, only this machine can connect. */
  host?: string | undefined;
  /** 0 takes any that is free. */
  port?: number | undefined;
}

export interface RunningServer {
  readonly url: string;
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { host = '127.0.0.1', port = DEFAULT_PORT } = options;
  const http = createServer();
  const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
  server.define(ROOM_NAME, BrawlRoom);
  // If the port is taken, `once` rejects. `listen` alone would wait for ever.
  await Promise.all([once(http, 'listening'), server.listen(port, host)]);

  const bound = http.address() as AddressInfo;
  const address = bound.family === 'IPv6' ? `[${bound.address}]` : bound.address;
  return { url: `ws://${address}:${bound.port}`, stop: () => server.gracefullyShutdown(false) };
}
