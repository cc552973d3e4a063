import type { ActionCore } from '../actions/action.js';
import { Flipbook } from '../actions/flipbook.js';
import { type Book, FlipbookRun } from '../actions/flipbook-run.js';
import { castOf } from '../actor/actor-core.js';
import type { ActorState } from '../actor/state.js';
import type { Scope } from '../runtime/context.js';
import { type Run, resume } from '../runtime/run.js';
import { TrackRun } from '../runtime/track-run.js';
import type { AnyStage } from '../stage/stage.js';
import type { StageCore } from '../stage/stage-core.js';
import { type LeftImage, imageAfter, imageLeftBy, setsImage } from './left-image.js';
import { coreBetweenTicks } from './moment.js';

/** Shows one image on one target. */
type Showing = () => void;

/**
 * Shows each running flipbook's present image again, and fires nothing. Call it after a rollback
 * and its replay, or after a restore, since a flipbook shows an image only as it reaches it.
 * An actor whose move has outlasted its flipbooks shows the image that they left.
 *
 * @example
 * const stage = new Stage();
 * const coin = { image: '' };
 * stage.play(coin, flipbook(['face', 'edge'], { fps: 2 }));
 * stage.step();
 * const saved = checkpoint(stage);
 * stage.advance(0.75);
 * rollback(stage, saved);
 * redraw(stage);
 * console.log(coin.image); // face
 */
export function redraw(stage: AnyStage): void {
  const core = coreBetweenTicks('redraw', stage);
  core.guard.perform(() => {
    // First, so that any flipbook that is running covers these.
    for (const { state, target } of castOf(core)?.all() ?? []) {
      const left = imageLeftByMove(state);
      if (typeof left === 'object') core.isolate(() => show(core, target, left.book, left.image));
    }
    for (const animation of core.roster.live()) {
      // An earlier `show` may have ended it.
      if (!animation.isLive) continue;
      const showings: Showing[] = [];
      gather(animation.root, showings);
      for (const work of showings) core.isolate(work);
    }
  });
}

function imageLeftByMove({ move, animation }: Readonly<ActorState>): LeftImage {
  if (animation?.isLive) return imageLeftBy(animation.root);
  const hasEndedAsFinal = move?.final && move.action.length < Infinity;
  return hasEndedAsFinal && !(move.exit && setsImage(move.exit))
    ? imageAfter(move.action)
    : undefined;
}

/** Later ones in `showings` cover earlier ones. */
function gather(root: Run, showings: Showing[]): void {
  root.visit((run) => {
    if (run instanceof FlipbookRun) gatherImage(run, showings);
    if (!(run instanceof TrackRun)) return;
    if ((run.slope ?? 1) < 0) gatherFromNextStep(run, showings);
    else gatherFromLastStep(run, showings);
  });
}

const timeIn = (scope: Scope): number => Math.round(scope.localTime(scope.animation.now));

function gatherImage(run: FlipbookRun, showings: Showing[]): void {
  const { action, scope } = run;
  const { mirrored, played } = run.save();
  const { images, marks } = mirrored ? action.reel.reversed() : action.reel;
  const isOver = played === marks.length && timeIn(scope) !== (mirrored ? 0 : action.length);
  if (played === 0 || isOver) return;
  const { value } = images[Math.min(marks[played - 1]!.index, images.length - 1)]!;
  showings.push(showing(action, value, scope));
}

function showing(book: Book, image: unknown, { target, animation }: Scope): Showing {
  return () => show(animation.stage, target, book, image);
}

function show(
  stage: Pick<StageCore, 'isReleased'>,
  target: object,
  book: Book,
  image: unknown,
): void {
  const { show: ownWay } = book;
  if (stage.isReleased(target)) return;
  if (ownWay) ownWay(target as never, image as never);
  else (target as { image: unknown }).image = image;
}

/** On a yoyo's way back, the step that has just been left is the next, and its first image shows. */
function gatherFromNextStep(run: TrackRun, showings: Showing[]): void {
  const { steps } = run.action.track;
  const { index, pass, times } = run.save();
  if (timeIn(run) !== steps[index]!.length) return;
  const next = steps[index + 1] ?? (pass + 1 < times ? steps[0] : undefined);
  if (next instanceof Flipbook) showings.push(showing(next, next.images[0]!.value, run));
}

/**
 * On the frame that ends a step, the next has not begun, and the last image of the old one still
 * shows. That happens once in each pass of a loop. The old step is then only a note.
 */
function gatherFromLastStep(run: TrackRun, showings: Showing[]): void {
  if (timeIn(run) !== 0) return;
  const { steps } = run.action.track;
  const state = run.save();
  let { index, notes } = state;
  for (let pass = state.passes; ; notes = notes.earlier) {
    if (!notes && pass) [notes, index, pass] = [pass.notes, steps.length, undefined];
    if (!notes) return;
    const step = steps[--index] as ActionCore;
    if (step.length === 0 && setsImage(step)) return;
    if (step.length === 0) continue;
    const ended: Run = resume(
      step,
      endOf(run, () => ended.length),
      notes.state,
    );
    const earlier: Showing[] = [];
    gather(ended, earlier);
    showings.unshift(...earlier);
    return;
  }
}

/** A scope like `outer` whose time stands at a run's end. */
function endOf({ animation, target, slope }: Scope, length: () => number): Scope {
  return { animation, target, slope, localTime: length, catchUp: () => {} };
}
