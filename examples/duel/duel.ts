// The duel itself: a hero attacks while a monster casts, and a hit interrupts the cast.
import { Actor, type Clip, Stage, defineMoves, flipbook, frameData, repeat } from 'cueframe';

export const MOVE_NAMES = ['idle', 'attack', 'cast', 'hurt'] as const;
export type MoveName = (typeof MOVE_NAMES)[number];

export interface Setup {
  readonly clips: Readonly<Record<MoveName, Clip>>;
  /** The index of the attack's image that hits. */
  readonly hitImage: number;
  /** The index of the cast's image that fires the spell. */
  readonly spellImage: number;
}

/** What is on screen after one tick, and what fired in it. */
export interface Row {
  readonly frame: number;
  readonly hero: Pose;
  readonly monster: Pose;
  readonly events: readonly string[];
}

export interface Pose {
  readonly move: MoveName | undefined;
  readonly image: string;
}

export interface Duel {
  readonly spellDueFrame: number;
  /** From frame 1 until both fighters are at rest again. */
  readonly rows: readonly Row[];
}

/** Plays one duel in which the hit lands `lead` frames before the spell is due. */
export function playDuel({ clips, hitImage, spellImage }: Setup, lead: number): Duel {
  const moves = defineMoves({
    idle: { action: repeat(flipbook(clips.idle)) },
    attack: { action: flipbook(clips.attack, { events: { [hitImage]: 'hit' } }), priority: 1 },
    cast: { action: flipbook(clips.cast, { events: { [spellImage]: 'spell' } }), priority: 1 },
    hurt: { action: flipbook(clips.hurt), priority: 2 },
  });

  const stage = new Stage({ fps: 60 });
  const hero = new Actor(stage, { image: '' }, { moves, rest: 'idle' });
  const monster = new Actor(stage, { image: '' }, { moves, rest: 'idle' });
  stage.on('hit', () => monster.play('hurt'), { when: 'settled' });

  // Whoever has the shorter wind-up waits, so that the two events are `lead` frames apart.
  const framesToHit = frameData(moves.attack).events[0]!.frame;
  const framesToSpell = frameData(moves.cast).events[0]!.frame;
  const spellDueFrame = Math.max(framesToSpell, framesToHit + lead);
  const attackFrame = spellDueFrame - lead - framesToHit;
  const castFrame = spellDueFrame - framesToSpell;

  const rows: Row[] = [];
  const events: string[] = [];
  for (const name of ['hit', 'spell']) stage.on(name, () => events.push(name));
  // This runs before the actors decide, so each move is still the one that chose the image.
  stage.onTick((frame) => {
    rows.push({ frame, hero: poseOf(hero), monster: poseOf(monster), events: events.splice(0) });
  });

  const lastEventFrame = Math.max(spellDueFrame, spellDueFrame - lead);
  const isOver = (row: Row | undefined): boolean =>
    stage.frame > lastEventFrame && row?.hero.move === 'idle' && row.monster.move === 'idle';
  while (!isOver(rows.at(-1))) {
    if (stage.frame === attackFrame) hero.play('attack');
    if (stage.frame === castFrame) monster.play('cast');
    stage.step();
  }
  return { spellDueFrame, rows };
}

function poseOf(fighter: Actor<MoveName, { image: string }>): Pose {
  return { move: fighter.current, image: fighter.target.image };
}
