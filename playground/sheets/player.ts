// Plays, pauses and steps a reel, by the page's buttons and keys.
import { Stage } from 'cueframe';
import { byId, everyFrame, prefersStillness } from '../common/dom.js';
import { type Reel, indexAt } from './reel.js';
import { Viewer } from './viewer.js';

/** Pressing the chosen clip again would do nothing, so there Space plays and pauses. */
const PRESSED_BY_SPACE = 'button:not([aria-pressed=true]), input:not([type=range])';

export class Player {
  private viewer: Viewer | undefined;
  /** Only turns seconds into ticks. */
  private clock = new Stage();
  private tick = 1;
  private isPlaying = false;

  constructor() {
    const scrubber = byId<HTMLInputElement>('scrubber');
    const speed = byId<HTMLSelectElement>('speed');
    scrubber.oninput = () => this.stopAt(scrubber.valueAsNumber);
    scrubber.onpointerdown = () => this.undoIfScrolled(scrubber);
    byId('play').onclick = () => this.setPlaying(!this.isPlaying);
    byId('back').onclick = () => this.stopAt(this.tick - 1);
    byId('step').onclick = () => this.stopAt(this.tick + 1);
    byId('next-image').onclick = () => this.stepImage(1);
    byId('next-event').onclick = () => this.stepEvent();
    byId('overlay').onchange = () => this.viewer?.draw();
    addEventListener('keydown', (event) => this.onKey(event));
    new ResizeObserver(() => this.viewer?.draw()).observe(byId('preview'));
    everyFrame((seconds) => {
      const ticks = this.isPlaying ? this.clock.advance(seconds * Number(speed.value)) : 0;
      if (ticks) this.goTo(this.tick + ticks);
    });
    this.setPlaying(!prefersStillness());
  }

  /** With `keepsPlace`, a new version of the same clip stays on the same tick. */
  load(title: string, reel: Reel, options: { tickRate: number; keepsPlace: boolean }): void {
    this.viewer = new Viewer(title, reel, (index) => {
      this.stopAt(reel.images[index]!.firstTick, index);
    });
    this.clock = new Stage({ fps: options.tickRate });
    this.goTo(options.keepsPlace ? Math.min(this.tick, reel.ticks) : 1);
    byId('bench').classList.remove('empty');
  }

  /** Shows a message in place of a reel. */
  unload(message: string): void {
    this.viewer = undefined;
    byId('clip-title').textContent = message;
    byId('bench').classList.add('empty');
  }

  private setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    byId('play').textContent = isPlaying ? 'Pause' : 'Play';
  }

  /** Wraps round at either end. */
  private goTo(tick: number, index?: number): void {
    if (!this.viewer) return;
    const { ticks } = this.viewer.reel;
    this.tick = ((tick - 1 + ticks) % ticks) + 1;
    this.viewer.show(this.tick, index);
  }

  private stopAt(tick: number, index?: number): void {
    this.setPlaying(false);
    this.goTo(tick, index);
    // A row that was clicked is in view already, and must not move from under the pointer.
    if (index === undefined) this.viewer?.revealRow();
  }

  /** A slider jumps to a finger at once, before it is known that the finger is scrolling the page. */
  private undoIfScrolled(scrubber: HTMLElement): void {
    const { tick, isPlaying } = this;
    scrubber.onpointercancel = () => {
      this.goTo(tick);
      this.setPlaying(isPlaying);
    };
  }

  private stepImage(direction: 1 | -1): void {
    if (!this.viewer) return;
    const { reel } = this.viewer;
    const { firstTick, lastTick } = reel.images[indexAt(reel, this.tick)]!;
    const before = reel.images[indexAt(reel, firstTick - 1 || reel.ticks)]!;
    this.stopAt(direction > 0 ? lastTick + 1 : before.firstTick);
  }

  private stepEvent(): void {
    const ticks = this.viewer?.eventTicks ?? [];
    const next = ticks.find((tick) => tick > this.tick) ?? ticks[0];
    if (next !== undefined) this.stopAt(next);
  }

  private onKey(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const target = event.target as Element;
    const isTyping = target.matches('select, [type=number]');
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === 'ArrowLeft' || key === 'ArrowRight') {
      const direction = key === 'ArrowLeft' ? -1 : 1;
      if (shiftKey) this.stepImage(direction);
      else this.stopAt(this.tick + direction);
    } else if (key.toLowerCase() === 'e') this.stepEvent();
    else if (key === ' ' && !target.matches(PRESSED_BY_SPACE)) this.setPlaying(!this.isPlaying);
    else return;
    event.preventDefault();
  }
}
