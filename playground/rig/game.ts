// The parade's rules. Nothing here draws, so it would run on a server as it is.
import { type Action, Actor, Stage, defineMoves, fromTo, wait } from 'cueframe';
import { Pose, blend, motion } from 'cueframe/rig';
import type { Character } from './character.js';

export interface Body {
  x: number;
  z: number;
  yaw: number;
  speed: number;
  /** Of the circle that it walks round. */
  readonly radius: number;
}

/** Of the hero's speed, in a tick. */
const ACCELERATION = 0.2;
const RING_SPEEDS = [1.5, 4, 2.5, 1];

export class Game {
  readonly stage = new Stage({ maxCatchUp: 0.1 });
  /** The hero's come first, in these two. */
  readonly bodies: Body[] = [];
  readonly poses: Pose[] = [];
  /** Where the last blow landed. */
  readonly spark = { x: 0, y: 0, z: 0, glow: 0 };
  readonly controls = { speed: 0, hitStop: 0 };
  private readonly hero: Actor<'move' | 'dodge', Body>;
  private readonly attackAction: Action | undefined;
  private readonly flinchAction: Action | undefined;

  constructor({ rig, clips, bones, height }: Character, crowdSize: number) {
    const { stage } = this;
    const { idle, walk, run, attack, flinch, dodge } = clips;
    const move = blend(
      'speed',
      [
        [0, idle],
        [1.5, walk],
        [4, run],
      ],
      { fade: 0.15, sync: bones.foot, root: true },
    );
    this.attackAction =
      attack && motion(attack, { layer: 'arms', fade: 0.1, events: { hit: attack.duration / 2 } });
    this.flinchAction = flinch && motion(flinch, { layer: 'flinch', fade: 0.05 });

    for (const body of placeBodies(crowdSize, height)) {
      const layers = { arms: { mask: bones.spine }, flinch: { additive: true } };
      this.poses.push(new Pose(stage, body, rig, { layers }));
      if (this.bodies.push(body) > 1)
        stage.play(body, move).seek(1 + ((this.bodies.length * 0.37) % 1));
    }
    const moves = defineMoves({
      move: { action: move },
      dodge: { action: dodge ? motion(dodge, { fade: 0.05, root: true }) : wait(0), priority: 1 },
    });
    this.hero = new Actor(stage, this.bodies[0]!, { moves, rest: 'move' });

    stage.onTick(() => this.steer());
    stage.on('hit', () => {
      this.hero.freezeFrames(this.controls.hitStop);
      if (bones.hand) Object.assign(this.spark, this.poses[0]!.worldPosition(bones.hand));
      stage.play(this.spark, fromTo({ glow: 1 }, { glow: 0 }, 0.35));
    });
  }

  /** Each faces along its own circle. Its clips' root motion does the rest. */
  private steer(): void {
    const hero = this.bodies[0]!;
    const { speed } = this.controls;
    hero.speed = Math.min(Math.max(speed, hero.speed - ACCELERATION), hero.speed + ACCELERATION);
    for (const body of this.bodies) {
      const { x, z, radius } = body;
      const inward = 3 * (Math.hypot(x, z) / radius - 1);
      body.yaw = Math.atan2(z - inward * x, -x - inward * z);
    }
  }

  attack(): void {
    if (this.attackAction) this.hero.effects.play(this.bodies[0]!, this.attackAction);
  }

  flinch(): void {
    if (this.flinchAction) this.hero.effects.play(this.bodies[0]!, this.flinchAction);
  }

  dodge(): void {
    this.hero.play('dodge');
  }
}

/** The hero, then the crowd in rings around it. Each ring has a speed of its own. */
function placeBodies(crowdSize: number, height: number): Body[] {
  const at = (radius: number, angle: number, speed: number): Body => {
    const [x, z] = [Math.cos(angle) * radius * height, Math.sin(angle) * radius * height];
    return { x, z, yaw: Math.atan2(z, -x), speed, radius: radius * height };
  };
  const bodies = [at(1.6, 0, 0)];
  for (let ring = 0; bodies.length <= crowdSize; ring++) {
    const count = Math.min(26 + ring * 8, crowdSize + 1 - bodies.length);
    for (let place = 0; place < count; place++) {
      bodies.push(
        at(4.4 + ring, (2 * Math.PI * place) / count, RING_SPEEDS[ring % RING_SPEEDS.length]!),
      );
    }
  }
  return bodies;
}
