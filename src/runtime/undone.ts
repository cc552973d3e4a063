/** What undoing a mark has to tell whoever is going back. Most marks tell nothing. */
export type Undone =
  | undefined
  /** A repeat has forgotten this pass, so the values are right only if replayed from the start. */
  | 'passForgotten'
  /** A flipbook does not know what showed before it. */
  | 'imageUnknown'
  /** A flipbook has shown an image, which settles an earlier `imageUnknown`. */
  | 'imageShown';

/** What two marks, undone one after the other, tell together. */
export function combine(first: Undone, second: Undone): Undone {
  return first === 'passForgotten' ? first : (second ?? first);
}

/** Whether to go back further than was asked, and play forward from there. */
export function leavesGap(undone: Undone): boolean {
  return undone === 'passForgotten' || undone === 'imageUnknown';
}
