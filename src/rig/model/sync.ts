// Lining up cycles, such as a walk and a run, by the moment at which one bone is foremost.

import type { ClipCore } from './clip.js';
import { MATRIX_SIZE, ORIGIN } from './matrices.js';
import { type Vector, vectorAt } from './vectors.js';

const SAMPLES = 240;
/** A bone that swings less than this share of its widest swing is standing, as in an idle. */
const STANDING = 0.2;

interface Swing {
  /** The share of the cycle at which the bone is foremost. */
  readonly foremost: number;
  readonly width: number;
}

/**
 * For each clip, the share of a cycle by which to play it ahead. The first that moves the bone gets
 * 0. With `anyHeading`, the clips may step in different directions.
 */
export function syncOffsets(
  clips: readonly ClipCore[],
  bone: number,
  anyHeading: boolean,
): number[] {
  const swings = clips.map((clip) => {
    const path = pathOf(clip, bone);
    const heading = anyHeading ? headingOf(path) : undefined;
    if (heading) return swingAlong(path, heading);
    const ahead = swingAlong(path, { x: 0, y: 0, z: 1 });
    const aside = swingAlong(path, { x: 1, y: 0, z: 0 });
    return aside.width > 2 * ahead.width ? aside : ahead;
  });
  const widest = Math.max(...swings.map(({ width }) => width));
  const steps = ({ width }: Swing): boolean => width > widest * STANDING;
  const lead = swings.find(steps);
  return swings.map((swing) => (steps(swing) ? (swing.foremost - lead!.foremost + 1) % 1 : 0));
}

/** Where the bone is through one cycle, less the steady travel of a clip that goes somewhere. */
function pathOf(clip: ClipCore, bone: number): Vector[] {
  const { skeleton } = clip;
  const locals = skeleton.rest.slice();
  const matrices = skeleton.newMatrices();
  const at = (share: number): Vector => {
    clip.sample({ seconds: clip.lastSecond * share }, locals);
    return vectorAt(skeleton.compose(locals, matrices), bone * MATRIX_SIZE + ORIGIN);
  };
  const start = at(0);
  const end = at(1);
  return Array.from({ length: SAMPLES }, (_, index) => {
    const share = index / SAMPLES;
    const { x, y, z } = at(share);
    return { x: x - (end.x - start.x) * share, y, z: z - (end.z - start.z) * share };
  });
}

/** A foot goes the character's way while it is lifted. Undefined if lifting shows no way. */
function headingOf(path: readonly Vector[]): Vector | undefined {
  let x = 0;
  let z = 0;
  let distance = 0;
  path.forEach((point, index) => {
    const next = path[(index + 1) % SAMPLES]!;
    const height = (point.y + next.y) / 2;
    x += (next.x - point.x) * height;
    z += (next.z - point.z) * height;
    distance += Math.abs(next.x - point.x) + Math.abs(next.z - point.z);
  });
  // The area of the loop that the bone draws, against the square of its length.
  const area = Math.sqrt(x * x + z * z);
  return area > (distance * distance) / 1000 ? { x: x / area, y: 0, z: z / area } : undefined;
}

function swingAlong(path: readonly Vector[], heading: Vector): Swing {
  const reaches = path.map(({ x, z }) => x * heading.x + z * heading.z);
  const most = Math.max(...reaches);
  return { foremost: reaches.indexOf(most) / SAMPLES, width: most - Math.min(...reaches) };
}
