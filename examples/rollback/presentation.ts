// What a rollback cannot take back: sounds, and a score that is kept outside the game.
import type { Brawl } from '../brawler/brawl.js';

export interface Sound {
  readonly frame: number;
  readonly name: string;
  /** Who makes it. */
  readonly body: object;
}

/** A sound cannot wait for the other player, so it plays at once, and not again in a replay. */
export function playSounds({ stage, arena, fighters }: Brawl, play: (sound: Sound) => void): void {
  stage.on('shoot', ({ frame, target, replayed }) => {
    if (!replayed) play({ frame, name: 'shoot', body: target });
  });
  arena.on('hit', ({ frame, move, attacker, replayed }) => {
    if (!replayed) play({ frame, name: `${move} hits`, body: attacker.target });
  });
  for (const fighter of fighters) {
    fighter.on('enter', ({ frame, move, replayed }) => {
      if (move === 'jump' && !replayed) play({ frame, name: 'jump', body: fighter.target });
    });
  }
}

export interface Score {
  hits: number;
  knockouts: number;
}

/** A score must never count a wrong guess, so it waits until the frame is confirmed. */
export function keepScores({ arena, fighters }: Brawl): readonly Score[] {
  return fighters.map((_, player) => {
    const score = { hits: 0, knockouts: 0 };
    const opponent = fighters[1 - player]!;
    const when = 'confirmed';
    arena.on('hit', ({ victim }) => victim === opponent && score.hits++, { when });
    opponent.on('enter', ({ move }) => move === 'down' && score.knockouts++, { when });
    return score;
  });
}
