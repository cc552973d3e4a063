import { checksum, redraw, syncTest } from 'cueframe';
import { describe, expect, test, vi } from 'vitest';
import { botInput } from '../../examples/brawler/bot.ts';
import { Brawl } from '../../examples/brawler/brawl.ts';
import { Button } from '../../examples/brawler/buttons.ts';
import { loadBrawlMoves } from '../../examples/brawler/load.ts';
import { createBrawl } from '../../examples/rollback/game.ts';
import { Match } from '../../examples/rollback/match.ts';
import { Network } from '../../examples/rollback/network.ts';
import { readPacket, writePacket } from '../../examples/rollback/packet.ts';
import { Peer } from '../../examples/rollback/peer.ts';
import { keepScores, playSounds } from '../../examples/rollback/presentation.ts';
import { playReplay, readReplay } from '../../examples/rollback/replay.ts';
import { seeds, size } from '../depth.js';

const moves = loadBrawlMoves();
const otherMoves = {
  ...moves,
  fighter: { ...moves.fighter, jab: { ...moves.fighter.jab, priority: 2 } },
};
const BAD = { loss: 0.2, jitter: 12 };
const PERFECT = { loss: 0, jitter: 0 };
const SEEDS = seeds({ quick: 1, long: 2 }).map((seed) => seed + 1);

const matchOn = (conditions, seed = 1, options = {}) =>
  new Match(moves, new Network(conditions, seed), options);

function repeatedly(count, act) {
  for (let index = 0; index < count; index++) act(index);
}

function soundNames({ bodies }, sounds) {
  const nameOf = (body) => Object.keys(bodies).find((name) => bodies[name] === body);
  return sounds.map(({ frame, name, body }) => `${frame} ${name} ${nameOf(body)}`);
}

/** The same inputs on one machine, with no netcode. */
function playLocally([first, second], frames) {
  const brawl = createBrawl(moves);
  const sounds = [];
  playSounds(brawl, (sound) => sounds.push(sound));
  const scores = [0, 1].map(() => ({ hits: 0, knockouts: 0 }));
  brawl.fighters.forEach((fighter, player) => {
    brawl.arena.on('hit', ({ victim }) => victim === fighter && scores[1 - player].hits++);
    fighter.on('enter', ({ move }) => move === 'down' && scores[1 - player].knockouts++);
  });
  repeatedly(frames, (index) => brawl.step([first[index], second[index]]));
  return { brawl, sounds: soundNames(brawl, sounds), scores };
}

describe.each(SEEDS)('under 20%% loss and 0 to 12 frames of jitter (seed %i)', (seed) => {
  const FRAMES = size({ quick: 1200, long: 2400 });
  const match = matchOn(BAD, seed);
  const hitCallbacks = vi.fn();
  match.machines[0].brawl.arena.on('hit', () => hitCallbacks());
  let mostCheckpoints = 0;
  repeatedly(FRAMES, () => {
    match.tick();
    for (const { peer } of match.machines)
      mostCheckpoints = Math.max(mostCheckpoints, peer.timeline.checkpointCount);
  });
  match.playTo(FRAMES);
  const local = playLocally(match.machines[0].peer.timeline.inputs, FRAMES);

  test('both players end as one machine would, having compared every frame', () => {
    for (const { brawl, peer } of match.machines) {
      expect(peer.timeline.rollbacks).toBeGreaterThan(50);
      expect(peer.desync).toBeUndefined();
      expect(peer.checksumsAgreed).toBe(FRAMES + 1);
      expect(brawl.bodies).toEqual(local.brawl.bodies);
      expect(checksum(brawl.stage)).toBe(checksum(local.brawl.stage));
    }
  });

  test('the game seldom waits, and never guesses more than its window', () => {
    for (const { stalls } of match.machines) expect(stalls).toBeLessThan(FRAMES / 20);
    expect(mostCheckpoints).toBe(8);
  });

  test('no sound plays twice and none is missed, though a wrong guess may add one', () => {
    expect(local.sounds.length).toBeGreaterThan(30);
    for (const { brawl, sounds } of match.machines) {
      const heard = new Set(soundNames(brawl, sounds));
      expect(heard.size).toBe(sounds.length);
      expect(local.sounds.filter((sound) => !heard.has(sound))).toEqual([]);
    }
  });

  test('each hit and knockout counts once, however often it was played', () => {
    const [first, second] = local.scores;
    expect(first.knockouts + second.knockouts).toBeGreaterThan(0);
    expect(hitCallbacks.mock.calls.length).toBeGreaterThan(first.hits + second.hits);
    for (const { scores } of match.machines) expect(scores).toEqual(local.scores);
  });

  test('both write the same replay, which plays back to the same checksum and score', () => {
    const [one, other] = match.machines.map(({ peer }) => peer.replay());
    expect(one).toBe(other);
    const brawl = createBrawl(moves);
    const scores = keepScores(brawl);
    expect([...playReplay(brawl, readReplay(one))]).toHaveLength(FRAMES);
    expect(checksum(brawl.stage)).toBe(checksum(local.brawl.stage));
    expect(scores).toEqual(local.scores);
  });
});

/** Two peers whose packets wait in `outbox` until the test delivers them. */
function pair(options = [{}, {}], movesOfEach = [moves, moves]) {
  return [0, 1].map((player) => {
    const brawl = createBrawl(movesOfEach[player]);
    const outbox = [];
    const send = (packet) => outbox.push(packet);
    return { brawl, outbox, peer: new Peer(brawl, { player, send, ...options[player] }) };
  });
}

function exchange([one, other]) {
  for (const packet of one.outbox.splice(0)) expect(other.peer.receive(packet)).toBe(true);
  for (const packet of other.outbox.splice(0)) expect(one.peer.receive(packet)).toBe(true);
}

function playTogether(both, ticks) {
  repeatedly(ticks, () => {
    both.forEach(({ peer, brawl }, player) => peer.tick(botInput(brawl, player, 1 - player)));
    exchange(both);
  });
}

describe('timing', () => {
  test.each([0, 3])('with an input delay of %i, a press counts that much later', (inputDelay) => {
    const [{ peer, brawl }] = pair([{ inputDelay }, {}]);
    const entered = [];
    brawl.fighters[0].on('enter', ({ move, frame }) => entered.push([move, frame]));
    repeatedly(6, () => peer.tick(Button.attack));
    expect(entered).toEqual([['jab', 1 + inputDelay]]);
  });

  test('a delay that covers the trip leaves nothing to roll back or wait for', () => {
    const match = matchOn({ loss: 0, jitter: 2 }, 1, { inputDelay: 3 });
    match.playTo(300);
    for (const { peer, stalls } of match.machines)
      expect([peer.timeline.rollbacks, stalls]).toEqual([0, 0]);
  });

  test.each([
    [
      { inputDelay: 0, maxPrediction: 1 },
      { inputDelay: 60, maxPrediction: 60 },
    ],
    [
      { inputDelay: 60, maxPrediction: 1 },
      { inputDelay: 0, maxPrediction: 60 },
    ],
  ])('the peers need not have the same delay and window: %o and %o', (...options) => {
    const both = pair(options);
    repeatedly(100, () => both.forEach(({ peer }) => peer.tick(0)));
    playTogether(both, 300);
    for (const { peer } of both) expect(peer.checksumsAgreed).toBeGreaterThan(200);
  });

  test('the peer that began first gives way, until both are level', () => {
    const both = pair();
    repeatedly(6, () => both[0].peer.tick(0));
    playTogether(both, 300);
    const [first, second] = both.map(({ brawl }) => brawl.stage.frame);
    expect(Math.abs(first - second)).toBeLessThanOrEqual(2);
    expect(second).toBe(300);
  });

  test('60 silent seconds leave 8 checkpoints, and a late packet replays only those frames', () => {
    const both = pair();
    const [{ peer, brawl, outbox }, other] = both;
    playTogether(both, 100);
    repeatedly(3600, () => {
      peer.tick(Button.right);
      other.peer.tick(Button.jump);
    });
    expect(brawl.stage.frame).toBe(100 + 2 + 8);
    expect(peer.timeline.checkpointCount).toBe(8);
    expect(peer.silentTicks).toBe(3600);
    expect(outbox.at(-1).length).toBeLessThan(100);

    const step = vi.spyOn(brawl, 'step');
    peer.receive(other.outbox.at(-1));
    expect(peer.tick(0)).toBe(true);
    expect(step).toHaveBeenCalledTimes(8 + 1);
    playTogether(both, 100);
    expect(peer.checksumsAgreed).toBeGreaterThan(200);
  });

  test('a match whose connection is lost comes to an end', () => {
    const match = matchOn({ loss: 1, jitter: 0 });
    match.playTo(100);
    expect(match.machines.map(({ brawl }) => brawl.stage.frame)).toEqual([8, 8]);
  });
});

describe('a desync', () => {
  test.each([1, 137])('on frame %i is named by both peers, which then stand still', (frame) => {
    const match = matchOn(BAD);
    const { stage, bodies } = match.machines[1].brawl;
    stage.onTick(() => stage.frame === frame && bodies.fighter0.hp--);
    match.playTo(600);
    const [one, other] = match.machines.map(({ peer }) => peer.desync);
    expect(one).toEqual({
      frame,
      localChecksum: other.remoteChecksum,
      remoteChecksum: other.localChecksum,
    });
    expect(other.frame).toBe(frame);
    expect(match.machines[0].peer.tick(0)).toBe(false);
  });

  test('is on frame 0 if the peers have different moves', () => {
    const both = pair([{}, {}], [moves, otherMoves]);
    playTogether(both, 1);
    expect(both.map(({ peer }) => peer.desync.frame)).toEqual([0, 0]);
  });
});

describe('a packet', () => {
  function expectDropped(spoil) {
    const both = pair();
    const [{ peer }, other] = both;
    playTogether(both, 30);
    other.peer.tick(Button.attack);
    const state = () => JSON.stringify({ ...peer, timeline: { ...peer.timeline, game: null } });
    const before = state();
    for (const data of spoil(other.outbox[0])) expect(peer.receive(data)).toBe(false);
    expect(state()).toBe(before);
    playTogether(both, 30);
    expect(peer.checksumsAgreed).toBeGreaterThan(55);
  }

  test('is dropped if it is not bytes', () => {
    expectDropped((packet) => [undefined, null, 7, 'text', {}, [...packet], new ArrayBuffer(0)]);
  });

  test('is dropped if it is cut short or too long', () => {
    expectDropped((packet) => [
      ...Array.from(packet, (_, length) => packet.slice(0, length)),
      Uint8Array.of(...packet, 0),
    ]);
  });

  test('is dropped if any one bit is wrong', () => {
    expectDropped((packet) =>
      Array.from({ length: packet.length * 8 }, (_, bit) =>
        packet.with(bit >> 3, packet[bit >> 3] ^ (1 << (bit & 7))),
      ),
    );
  });

  test('is dropped if it is of another match', () => {
    expectDropped((packet) => [writePacket(readPacket(packet, 0), 1)]);
  });

  test.each([
    ['is an echo of our own', { player: 0 }],
    ['acknowledges inputs that were never sent', { inputsReceived: 1000 }],
    ['acknowledges checksums that were never sent', { checksumsAgreed: 1000 }],
    ['leaves a gap in the inputs', { inputsBefore: 40 }],
    ['leaves a gap in the checksums', { checksumsBefore: 40 }],
    ['runs further ahead than any peer may', { inputsBefore: 32, inputs: Array(200).fill(0) }],
    ['changes an earlier input', { inputsBefore: 0, inputs: [255] }],
  ])('is dropped if it %s', (_, fields) => {
    expectDropped((packet) => [writePacket({ ...readPacket(packet, 0), ...fields }, 0)]);
  });

  test('may come twice, long after, as an ArrayBuffer or as a part of a Buffer', () => {
    const both = pair();
    both[1].peer.tick(Button.left);
    const [packet] = both[1].outbox;
    playTogether(both, 200);
    for (const data of [packet, packet.buffer, Buffer.from([0, ...packet]).subarray(1)])
      expect(both[0].peer.receive(data)).toBe(true);
    playTogether(both, 20);
    expect(both[0].peer.checksumsAgreed).toBeGreaterThan(215);
  });
});

test('a peer refuses bad options and inputs by name', () => {
  expect(() => pair([{ player: 2 }])).toThrow('player must be a whole number from 0 to 1, not 2');
  expect(() => pair([{ inputDelay: -1 }])).toThrow('inputDelay must be');
  expect(() => pair([{ maxPrediction: Infinity }])).toThrow('maxPrediction must be');
  const [{ peer, brawl }] = pair();
  expect(() => peer.tick(256)).toThrow('An input must be');
  peer.tick(0);
  expect(() => new Peer(brawl, { player: 0, send() {} })).toThrow('a game on frame 0');
});

describe('a replay file', () => {
  const match = matchOn(PERFECT);
  match.playTo(130);
  const text = match.machines[0].peer.replay();
  const file = JSON.parse(text);
  const edited = (fields) => JSON.stringify({ ...file, ...fields });
  const [first, second] = file.inputs;

  test('opens whatever its spacing, line ends and order of keys', () => {
    const reordered = JSON.stringify(Object.fromEntries(Object.entries(file).reverse()));
    for (const variant of [`\ufeff${text.replaceAll('\n', '\r\n')}`, reordered])
      expect(readReplay(variant)).toEqual(readReplay(text));
  });

  test('that is written during a match ends at the last confirmed frame', () => {
    const [{ peer }] = pair();
    repeatedly(5, () => peer.tick(Button.left));
    expect([...playReplay(createBrawl(moves), readReplay(peer.replay()))]).toEqual([]);
  });

  test.each([
    ['it is cut short', text.slice(0, -20)],
    ['or is not JSON', ''],
    ['This is no replay', 'null'],
    ['of version 2, and this game reads version 1', edited({ version: 2 })],
    ['"frames" is not a whole number', edited({ frames: -1 })],
    ['"inputs" is not a list of two', edited({ inputs: [first] })],
    ['player 1 does not have two hexadecimal digits', edited({ inputs: [first, second.slice(2)] })],
    ['for each of 1000000000000 frames', edited({ frames: 1e12 })],
    ['frame 0 has no checksum', edited({ checksums: null })],
    ['do not match its digest', edited({ inputs: [first, `ff${second.slice(2)}`] })],
  ])('that is damaged is refused: %s', (message, damaged) => {
    expect(() => readReplay(damaged)).toThrow(message);
  });

  test('says so if the game has other moves, or where it goes another way', () => {
    const play = (brawl) => () => [...playReplay(brawl, readReplay(text))];
    expect(play(createBrawl(otherMoves))).toThrow('recorded with other moves');
    const brawl = createBrawl(moves);
    brawl.stage.onTick(() => brawl.stage.frame === 125 && brawl.bodies.fighter0.hp--);
    expect(play(brawl)).toThrow('between frames 120 and 130');
  });
});

describe('the brawler', () => {
  const fight = (brawl) => () => brawl.step([botInput(brawl, 0, 1), botInput(brawl, 1, 0)]);

  test('passes a sync test once its bodies are tracked, and fails it without', () => {
    const tracked = createBrawl(moves);
    const distance = size({ quick: 2, long: 8 });
    syncTest(tracked.stage, fight(tracked), { frames: 1200, distance });
    expect(tracked.fighters.some(({ target }) => target.timesDown > 0)).toBe(true);
    const untracked = new Brawl(moves);
    expect(() => syncTest(untracked.stage, fight(untracked))).toThrow(/frame \d+ differs/);
  });

  test('is not changed by a redraw, which only the peer that rolls back does', () => {
    const brawl = createBrawl(moves);
    repeatedly(size({ quick: 600, long: 2400 }), () => {
      fight(brawl)();
      const before = JSON.stringify(brawl.bodies);
      redraw(brawl.stage);
      expect(JSON.stringify(brawl.bodies)).toBe(before);
    });
  });
});
