/** What undoing a mark has to tell whoever is going back. Most marks tell nothing. */
export type Undone =
  | undefined
  /** A repeat has forgotten this pass, so the values are right only if replayed from the start. */
  | 'passForgotten'
  | ImageNews;

/** What flipbooks tell: one may not know what showed before it, and an earlier one may settle that. */
export interface ImageNews {
  readonly hasUnknown: boolean;
  /** Takes in what was undone next, and returns itself. */
  add(next: this): this;
}

/** What two marks, undone one after the other, tell together. */
export function combine(first: Undone, second: Undone): Undone {
  if (first === 'passForgotten' || second === 'passForgotten') return 'passForgotten';
  return first && second ? first.add(second) : (first ?? second);
}

/** Whether to go back further than was asked, and play forward from there. */
export function leavesGap(undone: Undone): boolean {
  return undone === 'passForgotten' || undone?.hasUnknown === true;
}
