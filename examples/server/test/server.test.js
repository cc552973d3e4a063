// A real server and real clients on loopback. The tests stop each room's clock and step it by hand.
import assert from 'node:assert/strict';
import { Socket } from 'node:net';
import { after, afterEach, before, mock, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { CloseCode, Protocol, matchMaker } from '@colyseus/core';
import { botInput } from '../../brawler/bot.js';
import { MAX_HP } from '../../brawler/brawl.js';
import { Button } from '../../brawler/buttons.js';
import { loadBrawlMoves } from '../../brawler/load.js';
import { BrawlClient } from '../client.js';
import { FRAMES_PER_UPDATE } from '../match.js';
import { MAX_AHEAD } from '../prediction.js';
import { startServer } from '../server.js';
import { saveState } from '../state.js';

const MOVES = loadBrawlMoves();
const connect = mock.method(Socket.prototype, 'connect');
const joined = [];
let server;

before(async () => (server = await startServer({ port: 0 })));
after(() => server.stop());
afterEach(async () => {
  const open = joined.splice(0).filter(({ room }) => room.connection.isOpen);
  await Promise.all(open.map(({ room }) => room.leave()));
  await until(() => matchMaker.stats.local.roomCount === 0);
});

async function until(isTrue) {
  const deadline = Date.now() + 20_000;
  while (!isTrue()) {
    assert.ok(Date.now() < deadline, `It never held that ${isTrue}`);
    await sleep(5);
  }
}

async function join() {
  const client = await BrawlClient.join(server.url, MOVES);
  joined.push(client);
  return client;
}

const roomOf = (client) => matchMaker.getLocalRoomById(client.room.roomId);
const closeCodeOf = ({ room }) => new Promise((resolve) => room.onLeave(resolve));

/** After a ping comes back, all that was sent before it has arrived, in both directions. */
const deliver = (...clients) =>
  Promise.all(clients.map(({ room }) => new Promise((resolve) => room.ping(resolve))));

async function startFight() {
  const clients = [await join(), await join()];
  const room = roomOf(clients[0]);
  room.setTimestep(undefined);
  // The tests play far faster than a person can.
  room.maxMessagesPerSecond = Infinity;
  const { brawl } = room.match;

  /** The server plays up to its next update, and the clients get it. */
  async function answer(listeners = clients) {
    await deliver(...listeners);
    do room.step();
    while (brawl.stage.frame % FRAMES_PER_UPDATE !== 0);
    await deliver(...listeners);
  }

  /** Each client plays the frames of one update, and the server answers. */
  async function exchange(buttonsOf) {
    for (let frame = 0; frame < FRAMES_PER_UPDATE; frame++) {
      for (const client of clients) client.play(buttonsOf(client));
    }
    await answer();
  }

  await answer();
  return { clients, room, brawl, answer, exchange };
}

function assertAgreement(clients, brawl) {
  for (const client of clients) assert.deepEqual(saveState(client.brawl), saveState(brawl));
}

test('a move plays on the client before the server answers, and goes on undisturbed', async () => {
  const { clients, brawl, answer } = await startFight();
  const [client, other] = clients;
  const hero = client.brawl.fighters[0];

  for (let frame = 0; frame < 6; frame++) client.play(Button.dodge);
  assert.deepEqual([hero.current, hero.moveFrame], ['dodge', 5]);
  assert.ok(hero.target.x > brawl.fighters[0].target.x);
  assert.equal(brawl.fighters[0].current, 'idle');

  const predicted = saveState(client.brawl)[0];
  await answer();
  assert.equal(brawl.fighters[0].current, 'dodge');
  assert.equal(other.brawl.fighters[0].current, 'dodge');
  assert.deepEqual(saveState(client.brawl)[0], predicted);
});

test('a move that the server refuses is taken back', async () => {
  const { clients, brawl, answer, exchange } = await startFight();
  const [attacker, victim] = clients;
  const [real, shown] = [brawl.fighters[1], victim.brawl.fighters[1]];
  const hits = [];
  victim.room.onMessage('update', (update) => hits.push(...update.hits));
  brawl.fighters[0].target.x = real.target.x - 20;

  // The jab lands on its fifth frame. The victim shoots just after, and has not heard of it yet.
  await exchange((client) => (client === attacker ? Button.attack : 0));
  for (const buttons of [0, 0, 0, Button.shoot, 0, 0]) victim.play(buttons);
  assert.deepEqual([shown.current, shown.target.hp], ['shoot', MAX_HP]);

  await answer();
  assert.deepEqual([shown.current, shown.target.hp, shown.frozen], ['hurt', MAX_HP - 4, true]);
  assert.deepEqual(hits, [{ move: 'jab', victim: 1 }]);
  await answer();
  assert.equal(real.current, 'hurt');
  assertAgreement(clients, brawl);
});

test('after a fight played ahead of the server, both clients agree with it', async () => {
  const { clients, brawl, answer, exchange } = await startFight();
  const asBot = ({ brawl, player }) => botInput(brawl, player, 1 - player);
  const victims = [];
  brawl.arena.on('hit', ({ victim }) => victims.push(victim));

  for (let frame = 0; frame < FRAMES_PER_UPDATE; frame++) {
    for (const client of clients) client.play(0);
  }
  for (let update = 0; update < 300; update++) await exchange(asBot);
  assert.ok(victims.length > 10);
  assert.equal(new Set(victims).size, 2);
  assert.notDeepEqual(saveState(clients[0].brawl), saveState(brawl));

  await answer();
  assertAgreement(clients, brawl);
});

test('a client waits when the server is silent, and goes on when it answers', async () => {
  const { clients, answer } = await startFight();
  const [client] = clients;
  for (let frame = 0; frame < 200; frame++) client.play(0);
  assert.equal(client.brawl.stage.frame, MAX_AHEAD);
  await answer();
  client.play(0);
  assert.equal(client.brawl.stage.frame, MAX_AHEAD + 1);
});

const inputs = [undefined, null, -1, 256, 1.5, NaN, '8', [8], { hp: 0 }, 'x'.repeat(5000)];
const MALFORMED = [
  ...inputs.map((input) => (room) => room.send('input', input)),
  ...['update', 'constructor', 'x'.repeat(200), 7].map((type) => (room) => room.send(type, 8)),
  (room) => room.sendBytes('input', Uint8Array.of(8)),
  // Cut short: in its type, and in its value.
  (room) => room.connection.send(Uint8Array.of(Protocol.ROOM_DATA)),
  (room) => room.connection.send(Uint8Array.of(Protocol.ROOM_DATA, 0xa5, 0x69)),
  (room) => room.connection.send(Uint8Array.of(Protocol.ROOM_DATA, 0xcb)),
  (room) =>
    room.connection.send(Buffer.from([Protocol.ROOM_DATA, 0xa5, ...Buffer.from('input'), 0xcd])),
];

test('a malformed message costs its sender the seat, and harms nothing else', async () => {
  const { clients, room, brawl, answer } = await startFight();
  const [honest] = clients;
  await clients[1].room.leave();

  for (const send of MALFORMED) {
    await until(() => !room.locked);
    const faulty = await join();
    assert.equal(roomOf(faulty), room);
    const closed = closeCodeOf(faulty);
    send(faulty.room);
    await closed;
    await answer([honest]);
    assert.deepEqual(
      brawl.fighters.map(({ current }) => current),
      ['idle', 'idle'],
    );
  }

  honest.play(Button.attack);
  await answer([honest]);
  assert.equal(brawl.fighters[0].current, 'jab');
  assertAgreement([honest], brawl);
});

test('a client that sends far too much is disconnected', async () => {
  const client = await join();
  const closed = closeCodeOf(client);
  for (let count = 0; count < 1000; count++) client.room.send('input', Button.right);
  assert.equal(await closed, CloseCode.WITH_ERROR);
});

test('a newcomer takes over the fighter of a player who left', async () => {
  const { clients, room, brawl, answer, exchange } = await startFight();
  await exchange(() => Button.left);
  await clients[0].room.leave();
  await answer([clients[1]]);
  assert.equal(brawl.fighters[0].current, 'idle');

  const newcomer = await join();
  assert.deepEqual([roomOf(newcomer) === room, newcomer.player], [true, 0]);
  for (let frame = 0; frame < 2 * FRAMES_PER_UPDATE; frame++) newcomer.play(Button.attack);
  await answer([newcomer]);
  assert.equal(newcomer.brawl.fighters[0].moveFrame, 5);
  await answer([newcomer]);
  assertAgreement([newcomer], brawl);
});

test('each room has its own stage, which is freed when its players leave or drop out', async () => {
  const [first, second, third] = [await join(), await join(), await join()];
  const stageOf = (client) => new WeakRef(roomOf(client).match.brawl.stage);
  const [emptied, kept] = [stageOf(first), stageOf(third)];
  assert.ok(emptied.deref() !== kept.deref());
  assert.equal(matchMaker.stats.local.roomCount, 2);

  await first.room.leave();
  assert.ok(roomOf(second));
  await second.room.leave(false);
  await until(() => matchMaker.stats.local.roomCount === 1);
  await until(() => (globalThis.gc(), emptied.deref() === undefined));
  assert.ok(kept.deref());
});

test('the server listens on loopback, and nothing connects anywhere else', async () => {
  await join();
  const { hostname, port } = new URL(server.url);
  assert.equal(hostname, '127.0.0.1');
  const places = connect.mock.calls.map((call) => call.arguments.flat()[0]);
  assert.deepEqual(
    new Set(places.map((place) => `${place.host}:${place.port}`)),
    new Set([`127.0.0.1:${port}`]),
  );
});
