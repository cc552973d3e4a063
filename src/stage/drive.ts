import { checkFunction, fail } from '../errors.js';
import { observe } from './observer.js';
import { type AnyStage, coreOf } from './stage.js';

/**
 * Advances a stage from `requestAnimationFrame`, for a game with no loop of its own, and calls
 * `draw` after each advance. It sleeps while nothing plays. Returns a function that stops it.
 *
 * @example
 * // In a browser:
 * const stage = new Stage();
 * const coin = { x: 0 };
 * const stop = drive(stage, () => console.log(coin.x));
 * stage.play(coin, to({ x: 100 }, 1), { onEnd: stop });
 */
export function drive(stage: AnyStage, draw: () => void = () => {}): () => void {
  const core = coreOf('drive', stage);
  const { dispatcher } = core;
  checkFunction('drive(): draw', draw);
  if (typeof requestAnimationFrame !== 'function') {
    fail('drive() needs requestAnimationFrame. Call stage.advance() from a loop of your own.');
  }
  if (dispatcher.onAdd) fail('drive(): the stage is already driven.');

  let request: number | undefined;
  /** Unset while asleep, so that the sleep is not caught up afterwards. */
  let lastMilliseconds: number | undefined;
  const wake = (): void => void (request ??= requestAnimationFrame(onFrame));
  const scriptAwaitsTick = (): boolean => [...core.scripts].some((script) => script.awaitsTick);
  const isBusy = (): boolean =>
    core.roster.all.some((animation) => !animation.clock.stopped) ||
    !!(dispatcher.size || scriptAwaitsTick() || core.cast?.pending.size);

  function onFrame(milliseconds: number): void {
    const seconds = Math.max(milliseconds - (lastMilliseconds ?? milliseconds), 0) / 1000;
    lastMilliseconds = milliseconds;
    try {
      stage.advance(seconds);
      draw();
    } finally {
      request = undefined;
      if (dispatcher.onAdd === wake && isBusy()) wake();
      else lastMilliseconds = undefined;
    }
  }

  const unobserve = observe(core, {
    played: wake,
    retimed: wake,
    ended: wake,
    targeted: wake,
    scriptStarted: wake,
    rewritten: wake,
  });
  dispatcher.onAdd = wake;
  if (isBusy()) wake();
  return () => {
    if (dispatcher.onAdd !== wake) return;
    unobserve();
    dispatcher.onAdd = undefined;
    if (request !== undefined) cancelAnimationFrame(request);
  };
}
