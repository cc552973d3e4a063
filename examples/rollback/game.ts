// A small fighting game. It knows nothing of networks: it plays one frame from two inputs, and can
// save and load itself.
import {
  Actor,
  type Checkpoint,
  Stage,
  by,
  checkpoint,
  checksum,
  color,
  defineMoves,
  flipbook,
  frames,
  parallel,
  repeat,
  rollback,
  shake,
  spring,
  to,
} from 'cueframe';

export const INPUTS = ['idle', 'advance', 'jab', 'kick', 'dodge'] as const;
export type Input = (typeof INPUTS)[number];

interface Fighter {
  x: number;
  y: number;
  /** 1 faces right, -1 faces left. */
  facing: number;
  image: string;
  tint: number;
  damage: number;
  damageShown: number;
}

export interface Save {
  readonly stage: Checkpoint;
  readonly fighters: readonly Fighter[];
}

const REACH = 60;
const HIT_STOP_FRAMES = 4;

const images = (name: string, count: number) => Array.from({ length: count }, (_, n) => name + n);
const strike = (name: string, count: number, power: number) =>
  flipbook(images(name, count), { fps: 20, events: { 2: { name: 'strike', data: power } } });
const forward = (distance: number, count: number) =>
  by({ x: (fighter: Fighter) => fighter.facing * distance }, frames(count), 'sineOut');

const moves = defineMoves({
  idle: { action: repeat(flipbook(images('idle', 4), { fps: 8 })) },
  advance: { action: repeat(forward(24, 8)) },
  jab: { action: strike('jab', 4, 1), priority: 1, bufferFrames: 4, cancelInto: { kick: [7, 12] } },
  kick: { action: strike('kick', 7, 3), priority: 1, bufferFrames: 4 },
  dodge: { action: forward(-20, 14), priority: 1, windows: { invulnerable: [2, 10] } },
  hurt: {
    action: parallel(
      forward(-15, 12),
      shake({ y: 3 }, frames(12)),
      to({ tint: color(0xff0000) }, frames(6)),
    ),
    priority: 2,
    restart: true,
    exit: { tint: 0xffffff },
  },
});

export class Game {
  readonly stage = new Stage<{ strike: number }>();
  readonly fighters: Fighter[] = [1, -1].map((facing) => ({
    x: -50 * facing,
    y: 0,
    facing,
    image: '',
    tint: 0xffffff,
    damage: 0,
    damageShown: 0,
  }));
  private readonly actors = this.fighters.map(
    (fighter) => new Actor(this.stage, fighter, { moves, rest: 'idle' }),
  );

  constructor(playSound: (frame: number, player: number, power: number) => void = () => {}) {
    this.stage.on('strike', ({ target, data: power, frame, replayed }) => {
      const player = this.fighters.indexOf(target as Fighter);
      // A sound cannot be taken back, so a replay must not repeat it. All else must be repeated.
      if (!replayed) playSound(frame, player, power);
      this.resolveStrike(player, power);
    });
  }

  playFrame(inputs: readonly Input[]): void {
    this.actors.forEach((actor, player) => {
      const { target } = actor;
      target.facing = target.x <= this.fighters[1 - player]!.x ? 1 : -1;
      actor.play(inputs[player]!);
    });
    this.stage.step();
  }

  /** The checkpoint holds the stage. The fighters are the game's own to save. */
  save(): Save {
    return { stage: checkpoint(this.stage), fighters: this.fighters.map((one) => ({ ...one })) };
  }

  load(save: Save): void {
    rollback(this.stage, save.stage);
    this.fighters.forEach((fighter, player) => Object.assign(fighter, save.fighters[player]));
  }

  /** Equal on two machines if their games agree. */
  fingerprint(): string {
    return `${checksum(this.stage)} ${JSON.stringify(this.fighters)}`;
  }

  private resolveStrike(player: number, power: number): void {
    const [attacker, victim] = [this.actors[player]!, this.actors[1 - player]!];
    const distance = Math.abs(attacker.target.x - victim.target.x);
    if (distance > REACH || victim.inWindow('invulnerable')) return;
    victim.target.damage += power;
    victim.play('hurt');
    this.stage.play(victim.target, spring({ damageShown: victim.target.damage }));
    for (const actor of this.actors) actor.freezeFrames(HIT_STOP_FRAMES);
  }
}
