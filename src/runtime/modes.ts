/** Why a run's time is moving. There are eight modes, all named below. */
export interface Mode {
  /** Calls and events fire. */
  readonly fires: boolean;
  /** Time is being taken back, as opposed to played. A yoyo plays its way back. */
  readonly undoes: boolean;
  /** This stretch has been played before, so it arms no cleanup. */
  readonly retraces: boolean;
}

/** A tick, or `finish`. */
export const PLAY: Mode = { fires: true, undoes: false, retraces: false };
/** A yoyo's way back. */
export const PLAY_AGAIN: Mode = { fires: true, undoes: false, retraces: true };
/** Forwards in silence. */
export const SEEK: Mode = { fires: false, undoes: false, retraces: false };
/** In silence, over ground that an `ease` or a yoyo has played. */
export const SEEK_AGAIN: Mode = { fires: false, undoes: false, retraces: true };
/** A seek backwards, or a negative speed. */
export const UNDO: Mode = { fires: false, undoes: true, retraces: false };
/** Further back than was asked, only to play forward again over what a repeat or a flipbook forgot. */
export const DETOUR: Mode = { fires: false, undoes: true, retraces: false };
/** An `ease` backing up, or a yoyo's way back being undone. */
export const UNDO_AGAIN: Mode = { fires: false, undoes: true, retraces: true };
/** A `scrub` going back: it undoes, and what it crosses fires. */
export const SCRUB_BACK: Mode = { fires: true, undoes: true, retraces: true };

export function again(mode: Mode): Mode {
  if (mode.retraces) return mode;
  if (mode.fires) return PLAY_AGAIN;
  return mode.undoes ? UNDO_AGAIN : SEEK_AGAIN;
}

export function silently(mode: Mode): Mode {
  if (!mode.fires) return mode;
  if (mode.undoes) return UNDO_AGAIN;
  return mode.retraces ? SEEK_AGAIN : SEEK;
}

export function withoutUndoing(mode: Mode): Mode {
  if (!mode.undoes) return mode;
  return mode.retraces ? SEEK_AGAIN : SEEK;
}
