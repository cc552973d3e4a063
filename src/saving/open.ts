import { checkObject, checkWhole, describe, fail, reject } from '../errors.js';
import { checkBounds, isShort } from './bounds.js';
import { contentDigest } from './content-digest.js';
import { digest } from './digest.js';
import { FORMAT, VERSION } from './format.js';
import type { Position } from './position.js';

export type SnapshotFile = Readonly<Record<string, unknown>> & { readonly version: number };

/** A snapshot of a version that this release reads, from text, UTF-8 bytes or parsed JSON. */
export function open(json: unknown, position: Position): SnapshotFile {
  if (json instanceof Uint8Array) json = new TextDecoder().decode(json);
  if (typeof json === 'string') {
    if (!isShort(json)) checkBounds(json);
    position.name = 'the file, which is truncated or not JSON';
    json = JSON.parse(json.replace(/^\uFEFF/, ''));
    position.name = 'the file';
  }
  const file = checkObject('A snapshot', json) as SnapshotFile;
  if (file.format !== FORMAT) reject('"format"', describe(FORMAT), file.format);
  if (checkWhole('"version"', file.version, 1) > VERSION) {
    fail(
      `it is of version ${file.version}, and this release reads up to ${VERSION}. Upgrade cueframe.`,
    );
  }
  return file;
}

export function checkDigests(
  file: SnapshotFile,
  sections: readonly string[],
  position: Position,
): void {
  const digests = checkObject('"digests"', file.digests) as Record<string, unknown>;
  const digestOf = file.version === 1 ? digest : contentDigest;
  for (const name of sections) {
    position.name = name;
    if (digestOf(checkObject('it', file[name])) !== digests[name])
      fail('it has been altered or damaged.');
  }
}
