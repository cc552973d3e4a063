// The rules of the duel. All of it runs on the stage's ticks, and none of it on the display's.
import {
  Actor,
  type Stage,
  call,
  defineMoves,
  emit,
  frameData,
  frames,
  jump,
  parallel,
  recycle,
  repeat,
  sequence,
  set,
  shake,
  wait,
} from 'cueframe';
import { counted } from '../common/dom.js';
import type { Arena } from './arena.js';

export interface Settings {
  /** How many frames before the spell a staged hit lands. */
  readonly lead: number;
  readonly hitStop: number;
  readonly repeat: boolean;
}

export interface Verdict {
  readonly kind: 'none' | 'paused' | 'hit' | 'trade' | 'spell';
  readonly text: string;
}

const ROUND_FRAMES = 110;

export class Game {
  verdict: Verdict = { kind: 'none', text: 'Press Duel, or time Attack and Cast yourself.' };
  readonly knight: Actor<'idle' | 'attack' | 'hurt'>;
  readonly warlock: Actor<'idle' | 'cast' | 'hurt'>;
  /** The target of the staged duel, which has nothing to draw. */
  readonly director = {};
  private readonly framesToHit: number;
  private readonly framesToSpell: number;
  private readonly stage: Stage;
  private readonly arena: Arena;
  private readonly settings: Settings;

  constructor(stage: Stage, arena: Arena, settings: Settings) {
    this.stage = stage;
    this.arena = arena;
    this.settings = settings;
    const { knight, warlock, effects } = arena.clips;
    const knightMoves = defineMoves({
      idle: { action: repeat(knight.flipbook('idle')) },
      attack: { action: knight.flipbook('attack'), priority: 1, bufferFrames: 8 },
      hurt: { action: knight.flipbook('hurt'), priority: 2, restart: true },
    });
    const warlockMoves = defineMoves({
      idle: { action: repeat(warlock.flipbook('idle')) },
      cast: { action: warlock.flipbook('cast'), priority: 1 },
      hurt: { action: warlock.flipbook('hurt'), priority: 2, restart: true },
    });
    this.knight = new Actor(stage, arena.knight, { moves: knightMoves, rest: 'idle' });
    this.warlock = new Actor(stage, arena.warlock, { moves: warlockMoves, rest: 'idle' });
    this.framesToHit = frameData(knightMoves.attack).events[0]!.frame;
    this.framesToSpell = frameData(warlockMoves.cast).events[0]!.frame;

    for (const flame of arena.flames) stage.play(flame, repeat(effects.flipbook('flame')));
    stage.on('hit', ({ frame }) => this.onHit(frame), { when: 'settled' });
    stage.on('spell', ({ frame }) => this.onSpell(frame));
    stage.on('blast', () => this.knight.play('hurt'), { when: 'settled' });
    stage.onTick(() => settings.repeat && !stage.find('duel') && this.playRound());
  }

  /** Stages a duel with the chosen lead, in place of whatever is going on. */
  stageDuel(): void {
    this.verdict = { kind: 'none', text: 'The duel begins.' };
    this.playRound();
  }

  /** Returns a function that puts the game's own state back as it is now. */
  save(): () => void {
    const { verdict } = this;
    const restoreArena = this.arena.save();
    return () => {
      this.verdict = verdict;
      restoreArena();
    };
  }

  /** Has the warlock cast, and the knight attack so that the hit has the chosen lead. */
  private playRound(): void {
    const { stage, director, knight, warlock } = this;
    const attackDelay = this.framesToSpell - this.settings.lead - this.framesToHit;
    const round = sequence(
      wait(frames(10)),
      call(() => warlock.play('cast')),
      wait(frames(attackDelay)),
      call(() => knight.play('attack')),
      wait(frames(ROUND_FRAMES - attackDelay)),
    );
    this.breakOff();
    stage.play(director, round, { id: 'duel' });
  }

  /** A fighter who is still busy would refuse the round's move, and a bolt would interrupt it. */
  private breakOff(): void {
    const { stage, arena, director, knight, warlock } = this;
    stage.cancel(director);
    const isCalm = [knight, warlock].every(({ current, frozen }) => current === 'idle' && !frozen);
    if (isCalm && !stage.find('flight')) return;
    for (const sprite of [arena.knight, arena.warlock, arena.bolt, arena.spark])
      recycle(stage, sprite);
    arena.reset();
  }

  private onHit(frame: number): void {
    const { stage, arena, knight, warlock } = this;
    const { hitStop } = this.settings;
    this.verdict = this.judge(frame);
    warlock.play('hurt');
    if (hitStop) for (const fighter of [knight, warlock]) fighter.freezeFrames(hitStop);
    stage.play(
      arena.spark,
      sequence(
        set({ visible: true }),
        arena.clips.effects.flipbook('spark'),
        set({ visible: false }),
      ),
    );
    stage.play(arena.world, shake({ y: 2 }, 0.2));
  }

  private onSpell(frame: number): void {
    const { bolt, knight, warlock, clips } = this.arena;
    this.verdict = { kind: 'spell', text: `The spell fires on frame ${frame}.` };
    const flight = sequence(
      set({ visible: true, x: warlock.x - 22, y: warlock.y - 38 }),
      parallel(
        repeat(clips.effects.flipbook('bolt'), 3),
        jump({ x: knight.x + 2, y: knight.y - 22 }, -20, 0.3),
      ),
      emit('blast'),
      clips.effects.flipbook('blast'),
      set({ visible: false }),
    );
    this.stage.cancel(bolt);
    this.stage.play(bolt, flight, { id: 'flight' });
  }

  private judge(frame: number): Verdict {
    const hit = `Hit on frame ${frame}`;
    if (this.warlock.current !== 'cast') return { kind: 'hit', text: `${hit}.` };
    const lead = this.framesToSpell - this.warlock.moveFrame;
    const gap = counted(Math.abs(lead), 'frame');
    if (lead > 0) return { kind: 'hit', text: `${hit}, ${gap} early: the spell is cancelled.` };
    return lead ? { kind: 'spell', text: `${hit}, ${gap} late: the spell is away.` } : trade(frame);
  }
}

function trade(frame: number): Verdict {
  return { kind: 'trade', text: `Hit and spell on frame ${frame}: both land.` };
}
