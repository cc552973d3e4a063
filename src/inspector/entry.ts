/** What an entry of a trace tells of. */
export type TraceKind =
  | 'started'
  | 'finished'
  | 'cancelled'
  | 'failed'
  | 'paused'
  | 'resumed'
  | 'fired'
  | 'called'
  | 'held'
  | 'passed'
  | 'dropped'
  | 'took'
  | 'refused'
  | 'frozen'
  | 'rewound';

/** One thing that happened. It is plain data, fit for `JSON.stringify`. */
export interface TraceEntry {
  /** `stage.frame` at the time. */
  readonly frame: number;
  /** The target's name. Empty for `rewound`, which concerns the whole stage. */
  readonly target: string;
  readonly kind: TraceKind;
  /** The move, the event, the function, the hold, the properties, the animation's id, or a summary of its action. */
  readonly name: string;
  /** What brought it about, in words. */
  readonly by?: string;
  /** More about it, in words, such as the reason for a refusal. */
  readonly detail?: string;
  /** A rollback or restore has since taken the stage back to before it. */
  readonly undone?: true;
}

/** Stands for a target, so that nothing recorded has to refer to the target itself. */
export interface Track {
  name: string;
  /** The user chose the name. */
  named: boolean;
  /** Tracks are numbered in the order their targets were named or first seen. */
  readonly order: number;
  /** False if the filter leaves the target out. It can still be named as a cause. */
  readonly shown: boolean;
}

/** One animation, or one of its holds, from its start to its end. */
export interface Span {
  readonly track: Track;
  readonly name: string;
  readonly startFrame: number;
  /** The animation's place in the stage's order of starts. */
  readonly order: number;
  /** For a hold: its animation, and its own time when that one's is 0, which tells a loop's passes apart. */
  readonly hold?: { readonly owner: Span; readonly offset: number };
  paused: boolean;
  end: Note | undefined;
  undone: boolean;
}

/** The track's name is looked up late, so that naming a target also names its past. */
export interface Cause {
  readonly track?: Track;
  readonly what: string;
}

/** An entry as it is kept. */
export interface Note {
  readonly frame: number;
  readonly track: Track | undefined;
  readonly kind: TraceKind;
  name: string;
  span?: Span | undefined;
  by?: Cause | undefined;
  detail?: string | undefined;
  /** For `frozen`: the last frame of the hit-stop. */
  untilFrame?: number;
  undone?: true;
}

export function toEntry({ frame, track, kind, name, by, detail, undone }: Note): TraceEntry {
  return {
    frame,
    target: track?.name ?? '',
    kind,
    name,
    ...(by && { by: by.track ? `${by.track.name}'s ${by.what}` : by.what }),
    ...(detail && { detail }),
    ...(undone && { undone }),
  };
}
