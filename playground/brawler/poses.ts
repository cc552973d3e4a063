// Each image of the sheet, as the places of a fighter's joints. It faces right, with its feet at 0, 0.
import type { Point } from '../art/pixels.js';

export interface Pose {
  readonly hip: Point;
  readonly neck: Point;
  /** Hands and feet: the near one, and the one behind the body. */
  readonly hand: Point;
  readonly farHand: Point;
  readonly foot: Point;
  readonly farFoot: Point;
  /** A streak from here to the near hand or foot. */
  readonly streak?: { readonly from: Point; readonly to: 'hand' | 'foot' };
  /** It is drawn all white. */
  readonly flashes?: boolean;
}

const GUARD: Pose = {
  hip: [0, -13],
  neck: [1, -24],
  hand: [7, -21],
  farHand: [9, -25],
  foot: [-5, 0],
  farFoot: [5, 0],
};

const pose = (changes: Partial<Pose>, base: Pose = GUARD): Pose => ({ ...base, ...changes });

const breathing = (dip: number): Pose =>
  pose({
    hip: [0, -13 + dip / 2],
    neck: [1, -24 + dip],
    hand: [7, -21 + dip],
    farHand: [9, -25 + dip],
  });

function running(step: number): Pose {
  const [swing, lift] = [Math.cos((step * Math.PI) / 3), Math.sin((step * Math.PI) / 3)];
  const bob = Math.abs(lift);
  return {
    hip: [0, -13 - bob],
    neck: [4, -23 - bob],
    hand: [4 - 7 * swing, -18],
    farHand: [4 + 7 * swing, -19],
    foot: [9 * swing, Math.min(0, 6 * lift) - 1],
    farFoot: [-9 * swing, Math.min(0, -6 * lift) - 1],
  };
}

function rolling(quarter: number): Pose {
  const around = (turn: number, radius: number): Point => {
    const angle = ((quarter + turn) * Math.PI) / 2;
    return [Math.cos(angle) * radius, -9 + Math.sin(angle) * radius];
  };
  const [hand, foot] = [around(1, 5), around(1.3, 8)];
  return {
    hip: around(2.3, 4),
    neck: around(-0.2, 3),
    hand,
    farHand: hand,
    foot,
    farFoot: around(1.6, 8),
  };
}

const CROUCH = pose({
  hip: [-1, -9],
  neck: [2, -19],
  hand: [6, -13],
  farHand: [9, -17],
  foot: [-7, 0],
  farFoot: [6, 0],
});
const LUNGE = pose({
  hip: [2, -12],
  neck: [6, -23],
  farHand: [1, -19],
  foot: [-8, 0],
  farFoot: [8, 0],
});
const TUCK = pose({ foot: [-4, -5], farFoot: [5, -7], hand: [-5, -20], farHand: [7, -31] });
const HIGH_KICK = pose({
  hip: [2, -17],
  neck: [-4, -26],
  hand: [-10, -22],
  farHand: [2, -27],
  foot: [21, -22],
  farFoot: [0, -4],
  streak: { from: [4, -29], to: 'foot' },
});
const BACK_KICK = pose({
  hip: [-1, -17],
  neck: [4, -26],
  hand: [10, -22],
  farHand: [-3, -27],
  foot: [-17, -20],
  farFoot: [1, -4],
});
const WOUND_UP = pose({
  hip: [-2, -10],
  neck: [-3, -21],
  hand: [-10, -16],
  farHand: [6, -21],
  foot: [-8, 0],
  farFoot: [7, 0],
});
const REEL = pose({
  hip: [-1, -13],
  neck: [-6, -23],
  hand: [3, -17],
  farHand: [4, -24],
  foot: [-6, 0],
  farFoot: [6, -2],
});

export const POSES: Readonly<Record<string, readonly Pose[]>> = {
  idle: [0, 1, 2, 1].map(breathing),
  run: [0, 1, 2, 3, 4, 5].map(running),
  jump: [TUCK],
  fall: [pose({ foot: [-4, -1], farFoot: [5, -4], hand: [-8, -27], farHand: [9, -28] })],
  land: [CROUCH],
  jab: [
    pose({ hand: [3, -22] }),
    pose({
      neck: [4, -24],
      hand: [19, -24],
      farHand: [6, -21],
      streak: { from: [7, -27], to: 'hand' },
    }),
    pose({ neck: [2, -24], hand: [11, -23] }),
  ],
  cross: [
    pose({ neck: [-1, -24], hand: [-4, -21] }),
    pose({ hand: [22, -23], streak: { from: [6, -27], to: 'hand' } }, LUNGE),
    pose({ hand: [14, -21] }, LUNGE),
  ],
  upper: [
    pose({ hand: [3, -10] }, CROUCH),
    pose({ hand: [17, -26], streak: { from: [14, -12], to: 'hand' } }, LUNGE),
    pose(
      { hip: [2, -15], neck: [4, -27], hand: [14, -40], streak: { from: [20, -22], to: 'hand' } },
      LUNGE,
    ),
    pose({ hip: [2, -14], neck: [3, -26], hand: [11, -36] }, LUNGE),
  ],
  kick: [
    TUCK,
    pose({
      neck: [-5, -23],
      foot: [18, -6],
      farFoot: [1, -7],
      hand: [-11, -19],
      farHand: [3, -24],
    }),
  ],
  spin: [CROUCH, HIGH_KICK, BACK_KICK, TUCK, HIGH_KICK, CROUCH],
  charge: [WOUND_UP],
  smash: [
    pose({ hand: [-11, -22] }, WOUND_UP),
    pose({ hand: [24, -22], neck: [9, -21], streak: { from: [-6, -28], to: 'hand' } }, LUNGE),
    pose({ hand: [25, -22], neck: [9, -21], streak: { from: [10, -27], to: 'hand' } }, LUNGE),
    pose({ hand: [17, -17], neck: [7, -21] }, LUNGE),
  ],
  dodge: [...[0, 1.3, 2.6].map(rolling), CROUCH],
  shoot: [
    pose({ hand: [-7, -17], farHand: [-6, -20] }, WOUND_UP),
    pose({ hand: [17, -21], farHand: [17, -25] }, LUNGE),
    pose({ hand: [14, -21], farHand: [14, -25] }, LUNGE),
  ],
  hurt: [pose({ flashes: true }, REEL), REEL],
  down: [
    pose({ flashes: true }, REEL),
    pose({
      hip: [-3, -9],
      neck: [-13, -14],
      hand: [-7, -20],
      farHand: [-4, -18],
      foot: [7, -5],
      farFoot: [8, -10],
    }),
    pose({
      hip: [-4, -3],
      neck: [-15, -3],
      hand: [-9, -1],
      farHand: [-12, -7],
      foot: [9, -1],
      farFoot: [7, -2],
    }),
  ],
};
