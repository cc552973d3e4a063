// What a layer shows, as plain data: clips, times and weights. Checkpoints and files hold it as it is.

/** One clip of a voice. */
export interface VoiceClip {
  readonly clip: string;
  /** Those of one voice add up to 1. */
  weight: number;
  /** How far it is ahead of the voice's time. */
  readonly offset: number;
}

/**
 * One motion or blend, as its layer shows it. With no clips it shows what is beneath the layer. Only
 * a layer's newest voice is ever changed, so that one is copied to be kept.
 */
export interface Voice {
  readonly clips: readonly VoiceClip[];
  /** What `time` is at the end of each clip: a motion counts units, and a blend cycles. */
  readonly period: number;
  time: number;
  /** The time that it gains in a unit of the layer's age, when it moves on by itself. */
  rate: number;
  readonly loops: boolean;
  /** The bone whose travel moves the target, and so is left out of the pose. */
  readonly root: string | undefined;
  /** The units of age that it takes to cover the voices before it. */
  readonly fade: number;
  /** How many of those had passed at age 0. */
  readonly faded: number;
}

/** How the newest voice's step ended. */
export interface Ending {
  /** `looping` is the end of a pass that another follows. */
  readonly cause: 'finished' | 'cancelled' | 'looping';
  readonly age: number;
  /** In units of age. */
  readonly fadeOut: number;
}

export interface LayerState {
  /** The voices that are being faded from, oldest first, as they were at age 0. */
  readonly outgoing: readonly Voice[];
  readonly voice: Voice;
  /** Units of its animation's time since `voice` took the layer. */
  readonly age: number;
  readonly ending: Ending | undefined;
}

/** The period of a blend. */
export const CYCLE = 1;

export const NO_VOICES: readonly Voice[] = [];

export const copyOf = (voice: Voice): Voice => ({
  clips: voice.clips.map(({ clip, weight, offset }) => ({ clip, weight, offset })),
  period: voice.period,
  time: voice.time,
  rate: voice.rate,
  loops: voice.loops,
  root: voice.root,
  fade: voice.fade,
  faded: voice.faded,
});

/** The age up to which fades have gone. A base layer that was cut short holds just what it showed. */
export const fadeAgeOf = ({ age, ending }: LayerState, isBase: boolean): number =>
  isBase && ending?.cause === 'cancelled' ? ending.age : age;

/** All that a layer shows, as voices for the next one to fade from. */
export function voicesOf(state: LayerState, isBase: boolean): Voice[] {
  const { outgoing, voice, ending } = state;
  const age = fadeAgeOf(state, isBase);
  const sinceEnd = ending ? state.age - ending.age : 0;
  const movedOn = (old: Voice, span: number): Voice =>
    copyOf({ ...old, time: old.time + old.rate * span, faded: old.faded + age });

  const isHeld = isBase && sinceEnd > 0;
  const voices = outgoing.map((old) => movedOn(old, age));
  voices.push(movedOn(isHeld ? { ...voice, rate: 0 } : voice, sinceEnd));
  if (!isBase && sinceEnd > 0) voices.push(silence(ending!.fadeOut, sinceEnd));

  const covering = voices.findLastIndex(({ fade, faded }) => faded >= fade);
  return voices.slice(Math.max(covering, 0)).filter(({ fade, faded }) => faded > 0 || fade === 0);
}

function silence(fade: number, faded: number): Voice {
  return { clips: [], period: 0, time: 0, rate: 0, loops: false, root: undefined, fade, faded };
}
