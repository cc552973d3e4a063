// The rules of a brawl: inputs in, one step a frame. They draw nothing and read no clock, so the same
// inputs give the same fight in a page, on a server and in a rollback.
import { Actor, type Group, Stage, by } from 'cueframe';
import { Arena, type Hit } from 'cueframe/combat';
import { Button } from './buttons.js';
import type { BrawlMoves, Moves } from './moves.js';

/** In pixels. The ground is at y = 0, and up is negative. */
export const WIDTH = 640;
export const MAX_HP = 100;
const WALL = 12;
const GRAVITY = 0.25;
const START_GAP = 90;
const BOLTS_EACH = 2;
const BOLT_FRAMES = 70;

/** A fighter or a bolt. Beside the stage, these are all that a save needs. */
export interface Body {
  x: number;
  y: number;
  vy: number;
  facing: number;
  image: string;
  hp: number;
  /** How full its last charge was, from 0 to 1. */
  power: number;
  /** The buttons that were down on the last frame. */
  held: number;
  timesDown: number;
}

export type Fighter = Actor<string, Body, Moves>;

const createBody = (x: number, facing: number): Body => ({
  x,
  y: 0,
  vy: 0,
  facing,
  image: '',
  hp: MAX_HP,
  power: 0,
  held: 0,
  timesDown: 0,
});

const isGrounded = ({ y, vy }: Body): boolean => y === 0 && vy === 0;

export class Brawl {
  readonly stage: Stage = new Stage();
  /** Pausing it stops the fight, while the stage goes on. */
  readonly world: Group = this.stage.group({ id: 'world' });
  readonly arena: Arena<Fighter> = new Arena(this.stage);
  readonly fighters: readonly Fighter[];
  /** Each fighter's own. One that is `stowed` is free to be shot. */
  readonly bolts: readonly (readonly Fighter[])[];
  /** Every body, by a name that is the same in each process: for `snapshot` and `restore`. */
  readonly bodies: Record<string, Body> = {};
  private inputs: readonly number[] = [];

  /** There is one fighter for each entry of `teams`. */
  constructor(moves: BrawlMoves, teams: readonly number[] = [0, 1]) {
    const { stage, arena, world } = this;
    const enlist = (name: string, body: Body, team: number, set: Moves, rest: string): Fighter => {
      const actor = new Actor(stage, (this.bodies[name] = body), {
        moves: set,
        rest,
        group: world,
      });
      arena.add(actor, { team });
      return actor;
    };
    this.fighters = teams.map((team, player) => {
      const x = WIDTH / 2 + (player - (teams.length - 1) / 2) * START_GAP;
      return enlist(
        `fighter${player}`,
        createBody(x, player ? -1 : 1),
        team,
        moves.fighter,
        'idle',
      );
    });
    this.bolts = teams.map((team, player) =>
      Array.from({ length: BOLTS_EACH }, (_, index) =>
        enlist(`bolt${player}-${index}`, createBody(0, 1), team, moves.bolt, 'stowed'),
      ),
    );

    for (const fighter of this.fighters) {
      fighter.on('enter', () => {
        if (fighter.data?.leap) fighter.target.vy = -fighter.data.leap;
      });
    }
    stage.onTick(() => this.moveFighters());
    stage.on('shoot', ({ target }) => this.shoot(this.playerOf(target)), { when: 'settled' });
    stage.on('rise', ({ target }) => rise(this.fighters[this.playerOf(target)]!));
    arena.on('hit', (hit) => this.land(hit));
  }

  /** Runs one frame. `inputs` has each fighter's buttons. */
  step(inputs: readonly number[]): void {
    this.inputs = inputs;
    this.stage.step();
  }

  /** Every move goes on from the frame that it is at. */
  setMoves(moves: BrawlMoves): void {
    for (const fighter of this.fighters) fighter.setMoves(moves.fighter);
    for (const bolt of this.bolts.flat()) bolt.setMoves(moves.bolt);
  }

  private playerOf(body: object): number {
    return this.fighters.findIndex(({ target }) => target === body);
  }

  private moveFighters(): void {
    if (this.world.state === 'paused') return;
    this.fighters.forEach((fighter, player) => {
      const input = this.inputs[player] ?? 0;
      if (!fighter.frozen) travel(fighter, input);
      obey(fighter, input);
      if (fighter.current === 'charge' && !(input & Button.charge))
        this.stage.emit('release', undefined, { target: fighter.target });
    });
  }

  private shoot(player: number): void {
    const { x, y, facing } = this.fighters[player]!.target;
    const bolt = this.bolts[player]!.find(({ current }) => current === 'stowed');
    if (!bolt) return;
    Object.assign(bolt.target, { x: x + 16 * facing, y: y - 23, facing });
    bolt.play('fly', { frames: BOLT_FRAMES });
  }

  private land({ attacker, victim, move, data }: Hit<Fighter>): void {
    const { damage = 0, charged = 0, stun = 0, stop = 0, push = 0, launch } = data ?? {};
    const { facing, power } = attacker.target;
    const body = victim.target;
    body.hp = Math.max(0, body.hp - damage - Math.round(charged * power));
    victim.freezeFrames(stop);
    if (move === 'fly') attacker.play('burst');
    else attacker.freezeFrames(stop);

    if (body.hp > 0 && victim.inWindow('armour')) return;
    if (body.hp > 0) victim.play('hurt', { frames: stun });
    else victim.play('down');
    victim.effects.play(body, by({ x: push * facing }, 0.3, 'quadOut'));
    if (launch) body.vy = -launch;
  }
}

/** Running, falling and the walls. Lunges and knock-back add to these by themselves. */
function travel(fighter: Fighter, input: number): void {
  const body = fighter.target;
  const { steer, lands } = fighter.data ?? {};
  const direction = directionOf(input);
  if (steer && direction) {
    body.facing = direction;
    body.x += direction * steer;
  }
  body.x = Math.min(Math.max(body.x, WALL), WIDTH - WALL);
  if (!isGrounded(body)) {
    body.y = Math.min(body.y + body.vy, 0);
    body.vy = body.y < 0 ? body.vy + GRAVITY : 0;
  }
  if (lands && isGrounded(body)) fighter.play('land');
}

/** It only asks. What is allowed, buffered or refused is for the moves to say. */
function obey(fighter: Fighter, input: number): void {
  const body = fighter.target;
  const pressed = input & ~body.held;
  body.held = input;
  if (!isGrounded(body)) {
    if (pressed & Button.attack) fighter.play('kick');
    if (fighter.current === 'idle') fighter.play('fall');
    return;
  }
  if (directionOf(input)) fighter.play('run');
  else if (fighter.current === 'run') fighter.play('idle');
  if (pressed & Button.attack) fighter.play(fighter.data?.combo ?? 'jab');
  if (pressed & Button.special) fighter.play('spin');
  for (const name of ['jump', 'charge', 'dodge', 'shoot'] as const) {
    if (pressed & Button[name]) fighter.play(name);
  }
}

const directionOf = (input: number): number =>
  (input & Button.right ? 1 : 0) - (input & Button.left ? 1 : 0);

function rise(fighter: Fighter): void {
  fighter.target.hp = MAX_HP;
  fighter.target.timesDown++;
  fighter.play('idle', { force: true });
}
