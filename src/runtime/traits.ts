/** What is true of an action if it is true of any of its steps. */
export interface Traits {
  /** It has a hold or a `defer`, so its length is not known until it plays. */
  readonly isOpenEnded: boolean;
  /** The name of a step that cannot be played backwards or on a bent time, if it has one. */
  readonly forwardOnly: string | undefined;
  readonly hasLabels: boolean;
  /** It has a `withTarget` or a `stagger`. */
  readonly hasOtherTargets: boolean;
}

export const NO_TRAITS: Traits = {
  isOpenEnded: false,
  forwardOnly: undefined,
  hasLabels: false,
  hasOtherTargets: false,
};

export function joinTraits(a: Traits, b: Traits): Traits {
  if (b === NO_TRAITS || b === a) return a;
  if (a === NO_TRAITS) return b;
  return {
    isOpenEnded: a.isOpenEnded || b.isOpenEnded,
    forwardOnly: a.forwardOnly ?? b.forwardOnly,
    hasLabels: a.hasLabels || b.hasLabels,
    hasOtherTargets: a.hasOtherTargets || b.hasOtherTargets,
  };
}
