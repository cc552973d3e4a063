import { fail, rethrow } from '../errors.js';

/** Callbacks that end animations whose callbacks end others: far below what the stack can take. */
const MAX_NESTED_CALLS = 200;

/** Keeps the game's errors from leaving a stage half-changed: they are thrown once the work is done. */
export class Guard {
  /** How many of the stage's methods are under way, one inside another. */
  nesting = 0;
  private readonly onError: ((error: unknown) => void) | undefined;
  private readonly onOutermostEntry: () => void;
  private readonly errors: unknown[] = [];
  private tooDeep = false;

  constructor(onError: ((error: unknown) => void) | undefined, onOutermostEntry: () => void) {
    this.onError = onError;
    this.onOutermostEntry = onOutermostEntry;
  }

  readonly report = (error: unknown): void => {
    try {
      if (!this.onError) throw error;
      this.onError(error);
    } catch (unhandled) {
      this.errors.push(unhandled);
    }
  };

  /** Runs the game's code, and reports what it throws. */
  isolate(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.report(error);
    }
  }

  /** Runs one of the stage's methods. The outermost throws what was reported, once all is done. */
  perform(work: () => void): void {
    this.enter();
    this.isolate(work);
    this.exit();
  }

  /** `enter` and `exit` are `perform` without the closure, for paths that must make no garbage. */
  enter(): void {
    // Once too deep, it refuses all until the callbacks have unwound: else each level could try again.
    this.tooDeep = this.nesting >= (this.tooDeep ? 2 : MAX_NESTED_CALLS);
    if (this.tooDeep) fail(`Callbacks nest at most ${MAX_NESTED_CALLS} deep.`);
    if (this.nesting++ === 0) this.onOutermostEntry();
  }

  exit(): void {
    if (--this.nesting === 0 && this.errors.length > 0) rethrow(this.errors.splice(0));
  }
}
