import type { Timeline } from 'cueframe/inspector';
import type { Verdict } from './game.js';

/** Says why nothing moves when a button is pressed in a paused game. */
export class PausedNotice {
  private pressed: { readonly what: string; readonly frame: number } | undefined;
  private readonly timeline: Timeline;

  constructor(timeline: Timeline) {
    this.timeline = timeline;
  }

  note(what: string): void {
    this.pressed = { what, frame: this.timeline.frame };
  }

  /** Undefined once the game plays, or goes to another frame. */
  read(): Verdict | undefined {
    const { paused, frame } = this.timeline;
    if (!paused || frame !== this.pressed?.frame) return (this.pressed = undefined);
    const text = `${this.pressed.what} waits, because the game is paused. Press Play or Step.`;
    return { kind: 'paused', text };
  }
}
