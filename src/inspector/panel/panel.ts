import type { Journal } from '../journal.js';
import type { Timeline } from '../timeline.js';
import { drawChart } from './chart.js';
import { watchDrags } from './drag.js';
import { element, setText } from './element.js';
import { type View, layOut } from '../layout.js';
import { Log } from './log.js';
import { createSlider } from './slider.js';
import { STYLE } from './style.js';

const PIXELS_PER_FRAME = 7;
const MIN_FRAMES_SHOWN = 45;
/** Room after the newest frame, for its labels. */
const FRAMES_AHEAD = 8;
/** How far back the slider goes. Any further, and a pixel of it would be many frames. */
const SLIDER_FRAMES = 600;

/** The elements of a timeline, and the user's input on them. */
export class Panel {
  readonly host: HTMLElement = element('div', 'cueframe-timeline');
  private readonly toggle = element('button', '');
  private readonly slider = createSlider((frame) => this.timeline.seek(frame));
  private readonly status = element('span', 'status');
  private readonly warning = element('p', 'warning');
  private readonly chart = element('div', 'chart');
  private readonly log = new Log();
  private view: View = { from: 0, to: MIN_FRAMES_SHOWN };
  private readonly timeline: Timeline;
  private readonly journal: Journal;

  constructor(timeline: Timeline, journal: Journal) {
    this.timeline = timeline;
    this.journal = journal;
    const { toggle, slider, status, warning, chart, log } = this;
    const back = element('button', '', 'Back');
    const step = element('button', '', 'Step');
    toggle.onclick = () => (timeline.paused ? timeline.resume() : timeline.pause());
    back.onclick = () => timeline.seek(timeline.frame - 1);
    step.onclick = () => timeline.step();
    warning.role = 'status';
    watchDrags(chart, {
      canStart: ({ clientX }) => this.isOverFrames(clientX),
      moveTo: (clientX) => timeline.seek(this.frameAt(clientX)),
    });

    const controls = element('div', 'controls', toggle, back, step, slider, status);
    const panel = element('div', 'panel', controls, warning, chart, log.caption, log.list);
    this.host.attachShadow({ mode: 'open' }).append(element('style', '', STYLE), panel);
  }

  /** `whyTraceOnly` is given if only the trace, and not the game, is on the timeline's frame. */
  draw(whyTraceOnly: string | undefined): void {
    const { frame, paused } = this.timeline;
    const { firstFrame, lastFrame } = this.journal;
    setText(this.toggle, paused ? 'Play' : 'Pause');
    setText(this.status, `frame ${frame}${whyTraceOnly ? ' (trace only)' : ''}`);
    setText(this.warning, whyTraceOnly ?? '');
    const min = Math.min(Math.max(firstFrame, lastFrame - SLIDER_FRAMES), frame);
    Object.assign(this.slider, { min, max: lastFrame, value: frame });

    this.follow(frame);
    this.chart.replaceChildren(...drawChart(layOut(this.journal, this.view), this.view, frame));
    this.log.draw(this.journal, frame);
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

  /** How far along the frames the pointer is, from 0 to 1. */
  private shareAt(clientX: number): number {
    const { left, width } = this.chart.querySelector('.strip')!.getBoundingClientRect();
    return (clientX - left) / width;
  }

  /** Not over the names, and not over the scroll bar. */
  private isOverFrames(clientX: number): boolean {
    const share = this.shareAt(clientX);
    return share >= 0 && share <= 1;
  }

  private frameAt(clientX: number): number {
    const { from, to } = this.view;
    return Math.ceil(from + this.shareAt(clientX) * (to - from));
  }
}
