import { KEY_BEFORE_START, beginKey, instantKey, timeOfKey } from '../runtime/keys.js';
import {
  type Mode,
  PLAY,
  SCRUB_BACK,
  SEEK,
  SEEK_AGAIN,
  UNDO,
  UNDO_AGAIN,
} from '../runtime/modes.js';
import type { LabelTime, Opening, PlayableAction } from '../runtime/run.js';
import { type Undone, combine, leavesGap } from '../runtime/undone.js';
import { Wrapper } from '../runtime/wrapper.js';
import type { AnimationCore } from '../stage/animation-core.js';
import { type LateWriter, hasRunInTick, lateWritersOf } from './late-writers.js';

export interface ScrubState {
  /** It is `starting` from its beginning until it has first shown its body. */
  readonly phase: 'waiting' | 'starting' | 'running';
  readonly lap: number | undefined;
  readonly bodyTime: number;
  readonly isPeeking: boolean;
  readonly body: unknown;
}

interface ScrubAction extends PlayableAction {
  readonly body: PlayableAction;
  read(target: object): number;
}

/** The modes in which a move crosses marks, each way. */
interface Manner {
  readonly forward: Mode;
  readonly back: Mode;
}

const ALOUD: Manner = { forward: PLAY, back: SCRUB_BACK };
const SILENT: Manner = { forward: SEEK_AGAIN, back: UNDO };
/** To where it starts. An `ensure` there counts as reached. */
const ARRIVING: Manner = { forward: SEEK, back: UNDO_AGAIN };

const readAndMove = (run: ScrubRun): void => run.readAndMove();

/** Its one mark is its beginning. The body's marks are hidden, and crossed after the animations' turns. */
export class ScrubRun extends Wrapper<ScrubAction, ScrubState> implements LateWriter {
  readonly length: number = Infinity;
  private phase: ScrubState['phase'] = 'waiting';
  /** How many whole lengths lie before the body's time. Undefined until the key has been read. */
  private lap: number | undefined = undefined;
  private bodyTime = 0;
  /**
   * At time 0 nothing has begun, so the body has been moved just past it in silence, to show its
   * first values. That is taken back before it moves on, so that the first image's events fire.
   */
  private isPeeking = false;
  private isListed = false;

  override get isEndless(): boolean {
    return true;
  }

  override get ahead(): number {
    return this.phase === 'waiting' ? beginKey(0) : Infinity;
  }

  override get behind(): number {
    return this.phase === 'waiting' ? -Infinity : beginKey(0);
  }

  override get slope(): undefined {
    return undefined;
  }

  override localTime(): number {
    return this.bodyTime;
  }

  /** The rest of the animation has been written by the time that the body moves. */
  override catchUp(mode: Mode): void {
    this.inner.render(mode, true);
  }

  /** One that opens its action starts from the key's value at `play`. Any other, from its first tick's. */
  override open(why: Opening): void {
    if (this.phase !== 'waiting') return;
    if (why === 'play') this.startAt(this.action.read(this.target));
    else this.forgetPlace();
  }

  private forgetPlace(): void {
    this.lap = undefined;
    this.bodyTime = 0;
    this.isPeeking = false;
  }

  private startAt(units: number): void {
    const { length } = this.action.body;
    this.lap = Math.floor(units / length);
    this.bodyTime = units - this.lap * length;
  }

  override cross(forward: boolean): Undone {
    if (!forward) {
      this.travel(KEY_BEFORE_START, SILENT);
      this.forgetPlace();
    }
    this.phase = forward ? 'starting' : 'waiting';
    this.attach();
    return undefined;
  }

  writeLate(): void {
    const animation = this.animation as AnimationCore;
    // Even in hit-stop it shows something.
    const isDue = hasRunInTick(animation) || (this.phase === 'starting' && !animation.halted);
    if (this.isListed && isDue) animation.act(readAndMove, this);
  }

  readAndMove(): void {
    const { length } = this.action.body;
    const units = this.action.read(this.target);
    if (this.lap === undefined) this.startAt(units);
    const lap = Math.floor(units / length);
    const time = units - lap * length;
    if (this.phase === 'running' && lap === this.lap && time === this.bodyTime && this.isPlaced())
      return this.inner.render(SEEK_AGAIN, false);
    this.animation.touch();
    // At a negative speed, nothing in an animation fires.
    const isGoingBack = (this.animation as AnimationCore).clock.direction < 0;
    if (this.phase === 'running' || this.arrive())
      this.moveTo(lap, time, isGoingBack ? SILENT : ALOUD);
  }

  /** False if a pause left it among the marks of its instant. */
  private isPlaced(): boolean {
    return this.bodyTime === 0 ? this.isPeeking : this.inner.ahead > instantKey(this.bodyTime);
  }

  /** What lies before the time that it starts from was not crossed, and does not fire. */
  private arrive(): boolean {
    const { bodyTime } = this;
    this.phase = 'running';
    if (bodyTime === 0) return true;
    if (!this.travel(instantKey(bodyTime), ARRIVING)) return false;
    this.bodyTime = bodyTime;
    this.inner.render(SEEK, false);
    return true;
  }

  private moveTo(lap: number, time: number, manner: Manner): void {
    const isForward = lap === this.lap ? time >= this.bodyTime : lap > this.lap!;
    if (this.isPeeking && !this.travel(instantKey(0), SILENT)) return;
    this.isPeeking = false;
    while (this.lap !== lap) if (!this.changeLap(isForward, manner)) return;
    if (!this.travel(instantKey(time), manner)) return;
    if (time === 0) this.isPeeking = this.travel(beginKey(0), SILENT);
    this.bodyTime = time;
    if (!this.animation.halted) this.inner.render(isForward ? manner.forward : manner.back, false);
  }

  /** Plays to one end of the body, and goes round to the other in silence. */
  private changeLap(isForward: boolean, manner: Manner): boolean {
    const end = instantKey(this.action.body.length);
    this.animation.countMark();
    if (!this.travel(isForward ? end : KEY_BEFORE_START, manner)) return false;
    if (!this.travel(isForward ? KEY_BEFORE_START : end, SILENT)) return false;
    this.lap! += isForward ? 1 : -1;
    return true;
  }

  /** Crosses the body's marks up to `key`. False if a callback has paused or ended the animation. */
  private travel(key: number, manner: Manner): boolean {
    const { inner, animation } = this;
    let undone: Undone;
    while (!animation.halted && inner.behind > key)
      undone = combine(undone, this.crossInner(false, manner.back));
    // What showed before a flipbook is found by going further back, and forward again.
    const isDetour = leavesGap(undone) && key > KEY_BEFORE_START;
    while (!animation.halted && leavesGap(undone) && inner.behind > -Infinity)
      undone = combine(undone, this.crossInner(false, SILENT.back));
    while (!animation.halted && inner.ahead <= key)
      this.crossInner(true, isDetour ? SILENT.forward : manner.forward);
    return !animation.halted;
  }

  private crossInner(forward: boolean, mode: Mode): Undone {
    const { inner } = this;
    this.animation.countMark();
    this.bodyTime = timeOfKey(forward ? inner.ahead : inner.behind);
    return inner.cross(forward, mode);
  }

  override settle(): boolean {
    return false;
  }

  override render(): void {}

  override stopLooping(): void {}

  override labels(): readonly LabelTime[] {
    return [];
  }

  override attach(): void {
    this.setListed(this.phase !== 'waiting');
  }

  override detach(): void {
    this.setListed(false);
  }

  private setListed(isListed: boolean): void {
    if (isListed === this.isListed) return;
    this.isListed = isListed;
    const writers = lateWritersOf(this);
    if (isListed) writers.scrubs.add(this);
    else writers.scrubs.remove(this);
    writers.count(this, isListed ? 1 : -1);
  }

  save(): ScrubState {
    const { phase, lap, bodyTime, isPeeking } = this;
    return { phase, lap, bodyTime, isPeeking, body: this.inner.save() };
  }

  load(state: ScrubState): void {
    this.phase = state.phase;
    this.lap = state.lap;
    this.bodyTime = state.bodyTime;
    this.isPeeking = state.isPeeking;
    this.inner.load(state.body);
  }
}
