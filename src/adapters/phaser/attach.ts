import type Phaser from 'phaser';
import { isObject, reject } from '../../errors.js';
import type { AnyStage } from '../../stage/stage.js';
import { type AttachOptions, type Host, attachTo } from '../common/attachment.js';
import { type Mortal, hasShutDown, lifetimesIn } from './lifetimes.js';

type Emitter = Phaser.Events.EventEmitter;

/**
 * Advances a stage while a scene runs, and ends the animations of each object that is destroyed.
 * The scene's shutdown ends them all. Attach to the game for a stage that outlives scenes. Returns
 * a function that detaches the stage.
 *
 * @example
 * // In a browser:
 * import * as Phaser from 'phaser';
 *
 * class Level extends Phaser.Scene {
 *   create() {
 *     const stage = new Stage();
 *     attach(stage, this);
 *     stage.play(this.add.sprite(0, 90, 'knight'), to({ x: 280 }, 1));
 *   }
 * }
 */
export function attach(
  stage: AnyStage,
  scene: Phaser.Scene | Phaser.Game,
  options?: AttachOptions,
): () => void {
  return attachTo(stage, hostOf(scene), options);
}

function hostOf(given: Phaser.Scene | Phaser.Game): Host<Mortal> {
  if (isObject(given)) {
    const { sys, loop } = given as Partial<Phaser.Scene & Phaser.Game>;
    if (sys?.events) return sceneHost(given as Phaser.Scene);
    if (loop && !sys) return gameHost(given as Phaser.Game);
  }
  reject('attach(): scene', 'a Game, or a Scene that has started, as it has in create()', given);
}

function sceneHost(scene: Phaser.Scene): Host<Mortal> {
  const { events, game } = scene.sys;
  return {
    lifetimes: lifetimesIn(scene),
    onFrame: (advance) => onFrames(game, events, 'update', advance),
    onShutdown: (shutDown) => listen([events], ['shutdown', 'destroy'], shutDown),
    isShuttingDown: () => hasShutDown(scene),
  };
}

function gameHost(game: Phaser.Game): Host<Mortal> {
  return {
    lifetimes: lifetimesIn(undefined),
    onFrame: (advance) => onFrames(game, game.events, 'step', advance),
    onShutdown: (shutDown) => listen([game.events], ['destroy'], shutDown),
    isShuttingDown: () => 'pendingDestroy' in game && !!game['pendingDestroy'],
  };
}

/**
 * Measures from one frame's time to the next. The `delta` that comes with it is smoothed and drops
 * stalls, and `rawDelta` leaves out the frames that a rate limit skips.
 */
function onFrames(
  game: Phaser.Game,
  events: Emitter,
  frameEvent: string,
  advance: (seconds: number) => void,
): () => void {
  const { loop } = game;
  // `lastTime` catches up with `now` as a step ends. A stage attached within one starts from it.
  let lastMilliseconds = loop.now > loop.lastTime ? loop.now : undefined;
  let lastCallback = loop.raf.callback;
  const stopFrames = listen([events], [frameEvent], (milliseconds: number) => {
    // `loop.wake()` sends no event, but it starts the frames again with a new callback.
    const hasSlept = loop.raf.callback !== lastCallback;
    const since = hasSlept ? milliseconds : (lastMilliseconds ?? milliseconds - loop.rawDelta);
    lastCallback = loop.raf.callback;
    lastMilliseconds = milliseconds;
    advance((milliseconds - since) / 1000);
  });
  // Time spent paused, asleep or in a hidden tab is not caught up.
  const stopResumes = listen([events, game.events], ['resume', 'wake'], () => {
    lastMilliseconds = undefined;
  });
  return () => {
    stopFrames();
    stopResumes();
  };
}

function listen(
  emitters: Emitter[],
  names: string[],
  listener: (time: number) => void,
): () => void {
  const each = (method: 'on' | 'off'): void => {
    for (const emitter of emitters) for (const name of names) emitter[method](name, listener);
  };
  each('on');
  return () => each('off');
}
