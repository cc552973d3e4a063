// Two peers, each with a player who presses random buttons, and a slow network between them.
import { INPUTS, type Input } from './game.js';
import { Peer } from './peer.js';

const MAX_DELAY_FRAMES = 8;

export interface Match {
  readonly peers: readonly Peer[];
  /** What both players really pressed, by frame. */
  readonly inputs: readonly (readonly Input[])[];
}

export function playMatch(frameCount: number, seed: number): Match {
  const below = (limit: number): number => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 0x100000000) * limit);
  };
  const peers = [new Peer(0), new Peer(1)];
  const inputs: Input[][] = [];
  let inFlight: { arrives: number; deliver(): void }[] = [];

  for (let frame = 0; frame < frameCount; frame++) {
    const held = inputs.at(-1) ?? (['idle', 'idle'] as const);
    const pressed = held.map((input) => (below(8) ? input : INPUTS[below(INPUTS.length)]!));
    inputs.push(pressed);
    pressed.forEach((input, player) => {
      const arrives = frame + below(MAX_DELAY_FRAMES + 1);
      inFlight.push({ arrives, deliver: () => peers[1 - player]!.receive(frame, input) });
    });
    for (const packet of inFlight) if (packet.arrives === frame) packet.deliver();
    inFlight = inFlight.filter(({ arrives }) => arrives > frame);
    peers.forEach((peer, player) => peer.playFrame(pressed[player]!));
  }

  for (const packet of inFlight) packet.deliver();
  for (const peer of peers) peer.catchUp();
  return { peers, inputs };
}
