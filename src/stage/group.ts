import type { Action } from '../actions/action.js';
import type { Animation, PlayOptions } from './animation.js';

/** A set of animations that pause, change speed and cancel together. Groups nest. */
export interface Group {
  readonly state: 'playing' | 'paused';
  /** 0 or more. It multiplies the speeds of its animations and inner groups. */
  speed: number;
  /**
   * Like `stage.play`, inside this group.
   *
   * @example
   * const stage = new Stage();
   * const enemies = stage.group();
   * const bat = { x: 0 };
   * enemies.play(bat, to({ x: 100 }, 1));
   * enemies.speed = 0.5;
   * stage.advance(1);
   * console.log(bat.x); // 50
   */
  play<Target extends object>(
    target: Target,
    action: Action<NoInfer<Target>>,
    options?: PlayOptions<Target>,
  ): Animation;
  /**
   * Holds its animations, and any that are played into it later. Their own `state` stays.
   *
   * @example
   * const stage = new Stage();
   * const world = stage.group();
   * const walk = world.play({ x: 0 }, to({ x: 100 }, 1));
   * world.pause();
   * stage.advance(1);
   * console.log(walk.time, walk.state); // 0 playing
   */
  pause(): void;
  /**
   * Lets its animations go on after `pause`, except those that are paused themselves.
   *
   * @example
   * const world = new Stage().group();
   * world.pause();
   * world.resume();
   * console.log(world.state); // playing
   */
  resume(): void;
  /**
   * Cancels its animations. The group can still be used.
   *
   * @example
   * const menu = new Stage().group();
   * const slide = menu.play({ x: 0 }, to({ x: 100 }, 1));
   * menu.cancel();
   * console.log(slide.state); // cancelled
   */
  cancel(): void;
  /**
   * Makes a group inside this one. It stops when this one does, and their speeds multiply.
   *
   * @example
   * const stage = new Stage();
   * const world = stage.group();
   * const enemies = world.group();
   * world.speed = enemies.speed = 0.5;
   * const walk = enemies.play({ x: 0 }, to({ x: 100 }, 1));
   * stage.advance(1);
   * console.log(walk.time); // 0.25
   */
  group(options?: GroupOptions): Group;
  /**
   * Cancels its animations and gives up its id. A group with no id is freed without this.
   *
   * @example
   * const stage = new Stage();
   * stage.group({ id: 'level' }).dispose();
   * console.log(stage.find('level')); // undefined
   */
  dispose(): void;
}

/** Options of a new group. */
export interface GroupOptions {
  /** A name for `stage.find`. Asking again for the same id gives the same group. */
  id?: string | undefined;
}
