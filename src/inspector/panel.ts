import { drawChart, drawLogLine, element } from './chart.js';
import type { Note } from './entry.js';
import type { Journal } from './journal.js';
import { type View, layOut } from './layout.js';
import { STYLE } from './style.js';
import type { Timeline } from './timeline.js';

const PIXELS_PER_FRAME = 7;
const MIN_FRAMES_SHOWN = 45;
/** Room after the newest frame, for its labels. */
const FRAMES_AHEAD = 8;
const LOG_LINES = 6;
/** How far back the slider goes. Any further, and a pixel of it would be many frames. */
const SLIDER_FRAMES = 600;

/** The elements of a timeline, and the user's input on them. */
export class Panel {
  readonly host: HTMLElement = element('div', 'cueframe-timeline');
  private readonly toggle = element('button', '');
  private readonly slider = element('input', '');
  private readonly status = element('span', 'status');
  private readonly chart = element('div', 'chart');
  private readonly log = element('ol', 'log');
  private view: View = { from: 0, to: MIN_FRAMES_SHOWN };
  private readonly timeline: Timeline;
  private readonly journal: Journal;

  constructor(timeline: Timeline, journal: Journal) {
    this.timeline = timeline;
    this.journal = journal;
    const { toggle, slider, status, chart, log } = this;
    const back = element('button', '', 'Back');
    const step = element('button', '', 'Step');
    toggle.onclick = () => (timeline.paused ? timeline.resume() : timeline.pause());
    back.onclick = () => timeline.seek(timeline.frame - 1);
    step.onclick = () => timeline.step();
    slider.type = 'range';
    slider.setAttribute('aria-label', 'Frame');
    slider.oninput = () => timeline.seek(slider.valueAsNumber);
    chart.onpointerdown = (event) => {
      if (event.button || !this.isOverFrames(event)) return;
      chart.setPointerCapture(event.pointerId);
      this.scrubTo(event);
    };
    chart.onpointermove = (event) => {
      if (chart.hasPointerCapture(event.pointerId)) this.scrubTo(event);
    };

    const controls = element('div', 'controls', toggle, back, step, slider, status);
    const root = this.host.attachShadow({ mode: 'open' });
    root.append(element('style', '', STYLE), element('div', 'panel', controls, chart, log));
  }

  /** `showsGame` is false if only the trace, and not the game, is on the timeline's frame. */
  draw(showsGame: boolean): void {
    const { frame, paused } = this.timeline;
    const { firstFrame, lastFrame } = this.journal;
    const label = paused ? 'Play' : 'Pause';
    // Some browsers lose a click if the text under it is replaced.
    if (this.toggle.textContent !== label) this.toggle.textContent = label;
    this.status.textContent = `frame ${frame}${showsGame ? '' : ' (trace only)'}`;
    const min = Math.min(Math.max(firstFrame, lastFrame - SLIDER_FRAMES), frame);
    Object.assign(this.slider, { min, max: lastFrame, value: frame });

    this.follow(frame);
    this.chart.replaceChildren(...drawChart(layOut(this.journal, this.view), this.view, frame));
    this.log.replaceChildren(...this.notesUpTo(frame).map((note) => drawLogLine(note, frame)));
  }

  /** Moves the view no more than it takes to keep the frame in it, so it stands still under a drag. */
  private follow(frame: number): void {
    const length = Math.max(
      Math.round(this.chart.clientWidth / PIXELS_PER_FRAME),
      MIN_FRAMES_SHOWN,
    );
    const { firstFrame, lastFrame } = this.journal;
    const ahead = Math.min(FRAMES_AHEAD, Math.max(FRAMES_AHEAD - (lastFrame - frame), 0));
    const kept = Math.min(this.view.from, frame - 1, lastFrame + FRAMES_AHEAD - length);
    const from = Math.max(kept, frame + ahead - length, firstFrame - 1);
    this.view = { from, to: from + length };
  }

  private notesUpTo(frame: number): Note[] {
    const notes: Note[] = [];
    for (const note of this.journal.notes.newestFirst()) {
      if (!note.undone && note.frame <= frame && notes.unshift(note) === LOG_LINES) break;
    }
    return notes;
  }

  /** How far along the frames the pointer is, from 0 to 1. */
  private shareAt({ clientX }: PointerEvent): number {
    const { left, width } = this.chart.querySelector('.strip')!.getBoundingClientRect();
    return (clientX - left) / width;
  }

  /** Not over the names, and not over the scroll bar. */
  private isOverFrames(event: PointerEvent): boolean {
    const share = this.shareAt(event);
    return share >= 0 && share <= 1;
  }

  private scrubTo(event: PointerEvent): void {
    const { from, to } = this.view;
    this.timeline.seek(Math.ceil(from + this.shareAt(event) * (to - from)));
  }
}
