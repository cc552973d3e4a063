import { Wait } from '../../actions/wait.js';
import type { AnimationCore } from '../../stage/animation-core.js';
import { type StageCore, groupOf } from '../../stage/stage-core.js';
import type { Slots } from '../model/locals.js';
import { LastTick } from './last-tick.js';
import { type Ending, type LayerState, NO_VOICES, type Voice, copyOf } from './voice.js';

export const BASE_LAYER = 'base';

export interface LayerSetup {
  readonly name: string;
  /** What it may change. */
  readonly slots: Slots;
  /** Set if it adds: the pose that a clip is measured from. */
  readonly addsFrom: 'first' | 'rest' | undefined;
}

/** What a layer needs of its pose. */
export interface LayerHost {
  readonly stage: StageCore;
  readonly target: object;
  /** The stage's layers that are coasting. */
  readonly coasting: Set<Layer>;
  noteChange(): void;
}

/** A motion or blend that is under way, as the others on its layer see it. */
export interface Rival {
  readonly animation: AnimationCore;
  readonly isOwner: boolean;
  /** Shows itself as of the present instant. */
  catchUp(): void;
  /** Another animation has taken the layer, for the rest of this step. */
  lose(): void;
  /** A later step of its own animation has taken the layer, or has been undone. */
  cover(change: 1 | -1): void;
}

/** A layer whose step has ended goes on ageing, by the time of an animation: its driver. */
export interface Coast<Driver> {
  /** Undefined once that has ended. */
  readonly driver: Driver | undefined;
  /** The driver's time at age 0. */
  readonly zero: number;
}

export interface SavedLayer {
  readonly state: LayerState;
  /** The driver is given by its order. */
  readonly coast: Coast<number> | undefined;
}

/** One layer of one pose. While a step owns it, that step moves it. After that it coasts. */
export class Layer {
  readonly setup: LayerSetup;
  readonly isBase: boolean;
  readonly rivals: Rival[] = [];
  readonly lastTick: LastTick;
  // These four are its `LayerState`, once it has a voice.
  outgoing: readonly Voice[] = NO_VOICES;
  voice: Voice | undefined = undefined;
  age = 0;
  ending: Ending | undefined = undefined;
  /** The step whose voice it shows, while that is under way. */
  mover: Rival | undefined = undefined;
  private coast: Coast<AnimationCore> | undefined = undefined;
  private readonly host: LayerHost;

  constructor(host: LayerHost, setup: LayerSetup) {
    this.host = host;
    this.setup = setup;
    this.isBase = setup.name === BASE_LAYER;
    this.lastTick = new LastTick(host.stage);
  }

  get owner(): Rival | undefined {
    return this.rivals.find((rival) => rival.isOwner);
  }

  get driver(): AnimationCore | undefined {
    return this.coast?.driver;
  }

  /** Its step has ended, and no time has passed since. */
  get hasJustEnded(): boolean {
    this.followDriver();
    return this.driver !== undefined && this.age === this.ending!.age;
  }

  /** A copy that nothing will alter. */
  state(): LayerState | undefined {
    this.followDriver();
    const { voice, age, ending } = this;
    if (!voice) return undefined;
    const isCovered = (ending?.age ?? age) >= voice.fade;
    return { outgoing: isCovered ? NO_VOICES : this.outgoing, voice: copyOf(voice), age, ending };
  }

  take(mover: Rival, outgoing: readonly Voice[], voice: Voice, age: number): void {
    this.mover = mover;
    this.dismissTimer();
    this.put({ outgoing, voice, age, ending: undefined }, undefined);
  }

  end(cause: Ending['cause'], fadeOut: number, driver: AnimationCore): void {
    this.mover = undefined;
    this.ending = { cause, age: this.age, fadeOut };
    this.setCoast({ driver, zero: driver.now - this.age });
  }

  /** Shows what it showed before a step that is being undone, as if that had ended just now. */
  giveBack(state: LayerState | undefined, driver: AnimationCore): void {
    this.dismissTimer();
    if (!state) return this.clear();
    const { outgoing, voice, age } = state;
    const ending = state.ending ?? { cause: 'cancelled', age, fadeOut: voice.fade };
    this.put({ outgoing, voice: copyOf(voice), age, ending }, { driver, zero: driver.now - age });
  }

  clear(): void {
    this.outgoing = NO_VOICES;
    this.voice = this.ending = undefined;
    this.setCoast(undefined);
  }

  private put(state: LayerState, coast: Coast<AnimationCore> | undefined): void {
    this.outgoing = state.outgoing;
    this.voice = state.voice;
    this.age = state.age;
    this.ending = state.ending;
    this.setCoast(coast);
  }

  // Coasting

  private setCoast(coast: Coast<AnimationCore> | undefined): void {
    const { host } = this;
    this.coast = coast;
    if (coast) host.coasting.add(this);
    else host.coasting.delete(this);
    host.noteChange();
  }

  /** Brings its age up to its driver's time. */
  followDriver(): void {
    const { coast, lastTick } = this;
    if (!coast?.driver) return;
    const age = Math.max(coast.driver.now - coast.zero, this.ending!.age);
    if (age === this.age) return;
    lastTick.open();
    lastTick.age += age - this.age;
    this.age = age;
    this.host.noteChange();
  }

  /** False if its driver has ended with some of the fade still to go. */
  coastOneTick(): boolean {
    this.followDriver();
    if (this.driver?.isLive) return true;
    if (this.fadeLeft > 0) return false;
    // The last pose of a step shows for the tick that ends it.
    if (!this.driverEndedInThisTick) this.stopCoasting();
    return true;
  }

  /** A snapshot knows nothing of an animation that ended before this tick, so its group cannot count. */
  replaceDriver(): void {
    this.startTimer(this.driverEndedInThisTick ? this.driver : undefined);
  }

  private get driverEndedInThisTick(): boolean {
    return this.driver?.clock.anchor === this.host.stage.scheduler.time;
  }

  /** Its driver has ended, perhaps between ticks. */
  outlive(driver: AnimationCore): void {
    if (driver !== this.driver || driver.isLive) return;
    this.followDriver();
    if (this.fadeLeft > 0) this.startTimer(driver);
  }

  private get fadeLeft(): number {
    const { cause, age, fadeOut } = this.ending!;
    if (!this.isBase) return Math.round(age + fadeOut - this.age);
    return cause === 'cancelled' ? 0 : Math.round(this.voice!.fade - this.age);
  }

  /** A `wait` in the same group times the rest of a fade, so whatever stops the group holds it. */
  private startTimer(ended: AnimationCore | undefined): void {
    const { stage, target } = this.host;
    const group = ended && groupOf(ended);
    const timer = stage.play(target, new Wait(this.fadeLeft), undefined, group);
    this.setCoast({ driver: timer, zero: -this.age });
  }

  private dismissTimer(): void {
    const { driver } = this;
    if (driver?.isLive && driver.root.action instanceof Wait) driver.cancel();
  }

  private stopCoasting(): void {
    if (!this.isBase) return this.clear();
    const voice = this.voice!;
    voice.rate = 0;
    if (this.ending!.cause !== 'cancelled') {
      this.age = Math.max(this.age, voice.fade);
      this.ending = { ...this.ending!, age: this.age };
    }
    this.setCoast(undefined);
  }

  // Saving

  save(): SavedLayer | undefined {
    const state = this.state();
    const { coast, driver } = this;
    if (!state || !coast) return state && { state, coast: undefined };
    return {
      state,
      coast: { driver: driver?.isLive ? driver.order : undefined, zero: coast.zero },
    };
  }

  load(saved: SavedLayer | undefined): void {
    this.lastTick.forget();
    if (!saved) return this.clear();
    const { state, coast } = saved;
    const order = coast?.driver;
    const driver = order === undefined ? undefined : this.host.stage.animationAt(order);
    this.put({ ...state, voice: copyOf(state.voice) }, coast && { driver, zero: coast.zero });
  }
}
