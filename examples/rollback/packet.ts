// What one peer tells the other, as bytes. A packet repeats all that has not been acknowledged, so any
// may be lost, late or doubled.
import { digest } from './digest.js';

export interface Packet {
  readonly player: number;
  /** By how many frames the sender is past the last input that it has received. May be negative. */
  readonly lead: number;
  /** How many of the receiver's inputs the sender has, and how many checksums it has found equal. */
  readonly inputsReceived: number;
  readonly checksumsAgreed: number;
  /** The sender's inputs, and how many come before them. */
  readonly inputsBefore: number;
  readonly inputs: readonly number[];
  /** The same for the checksums of its confirmed frames. */
  readonly checksumsBefore: number;
  readonly checksums: readonly string[];
}

/** With these, a packet is never more than 536 bytes. */
export const MAX_INPUTS = 255;
export const MAX_CHECKSUMS = 32;

const VERSION = 1;
/** Where each field of the header is. The inputs follow it, and then the checksums. */
const At = {
  digest: 0,
  version: 4,
  player: 5,
  lead: 6,
  inputCount: 7,
  checksumCount: 8,
  inputsReceived: 9,
  checksumsAgreed: 13,
  inputsBefore: 17,
  checksumsBefore: 21,
  inputs: 25,
} as const;
const CHECKSUM_BYTES = 8;

export function writePacket(packet: Packet, matchId: number): Uint8Array<ArrayBuffer> {
  const { inputs, checksums } = packet;
  const checksumsAt = At.inputs + inputs.length;
  const bytes = new Uint8Array(checksumsAt + checksums.length * CHECKSUM_BYTES);
  const view = new DataView(bytes.buffer);
  view.setUint8(At.version, VERSION);
  view.setUint8(At.player, packet.player);
  view.setInt8(At.lead, packet.lead);
  view.setUint8(At.inputCount, inputs.length);
  view.setUint8(At.checksumCount, checksums.length);
  view.setUint32(At.inputsReceived, packet.inputsReceived);
  view.setUint32(At.checksumsAgreed, packet.checksumsAgreed);
  view.setUint32(At.inputsBefore, packet.inputsBefore);
  view.setUint32(At.checksumsBefore, packet.checksumsBefore);
  bytes.set(inputs, At.inputs);
  checksums.forEach((checksum, index) =>
    view.setBigUint64(checksumsAt + index * CHECKSUM_BYTES, BigInt(`0x${checksum}`)),
  );
  view.setUint32(At.digest, digest(bytes.subarray(At.version), matchId));
  return bytes;
}

/** Undefined for anything but an undamaged packet of this version and this match. */
export function readPacket(data: unknown, matchId: number): Packet | undefined {
  const bytes = data instanceof ArrayBuffer ? new Uint8Array(data) : data;
  if (!(bytes instanceof Uint8Array) || bytes.length < At.inputs) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const checksumsAt = At.inputs + view.getUint8(At.inputCount);
  const checksumCount = view.getUint8(At.checksumCount);
  const isSound =
    view.getUint8(At.version) === VERSION &&
    bytes.length === checksumsAt + checksumCount * CHECKSUM_BYTES &&
    view.getUint32(At.digest) === digest(bytes.subarray(At.version), matchId);
  if (!isSound) return undefined;
  return {
    player: view.getUint8(At.player),
    lead: view.getInt8(At.lead),
    inputsReceived: view.getUint32(At.inputsReceived),
    checksumsAgreed: view.getUint32(At.checksumsAgreed),
    inputsBefore: view.getUint32(At.inputsBefore),
    inputs: [...bytes.subarray(At.inputs, checksumsAt)],
    checksumsBefore: view.getUint32(At.checksumsBefore),
    checksums: Array.from({ length: checksumCount }, (_, index) =>
      view
        .getBigUint64(checksumsAt + index * CHECKSUM_BYTES)
        .toString(16)
        .padStart(2 * CHECKSUM_BYTES, '0'),
    ),
  };
}
