import { checkNumber, checkObject, checkWhole, fail, reject, rethrow } from '../errors.js';
import { Action } from './action.js';
import { OPEN, underGate } from './gate.js';
import { nodeOf } from './node.js';

/** One play of an action. Adding the action again makes a new one. */
interface Play {
  readonly queue: Queue;
  /** The update that added it, and how many actions of that update, each adding the next, led to it. */
  readonly addedIn: number;
  readonly generation: number;
}

/** The actions of one target. Sets and maps keep their order, and may change while iterated. */
interface Queue {
  readonly target: object;
  readonly actions: Set<Action>;
  paused: boolean;
}

/** An action added in an update starts in it. A chain this long goes on in the next, so each ends. */
const MAX_GENERATIONS = 100;

/** The managers that hold actions of each target. */
const managersOf = new WeakMap<object, Set<ActionManager>>();

const destroyed = new WeakSet<object>();

/** What the engine's node does when it is cleaned up. */
export function removeFromManagers(target: object): void {
  for (const manager of managersOf.get(target) ?? []) manager.removeAllActionsFromTarget(target);
}

/** Removes the actions of a target that an adapter knows to be destroyed, and ignores later ones. */
export function banFromManagers(target: object): void {
  destroyed.add(target);
  removeFromManagers(target);
}

/**
 * Plays Cocos actions. It steps them target by target, in the order added. Callbacks may add and
 * remove any action.
 *
 * @example
 * const manager = new ActionManager();
 * const node = { x: 0, y: 0 };
 * manager.addAction(cc.moveBy(1, 100, 0), node);
 * manager.update(0); // The first update only starts an action.
 * manager.update(0.25);
 * console.log(node.x); // 25
 */
export class ActionManager {
  private readonly queues = new Map<object, Queue>();
  private readonly plays = new Map<Action, Play>();
  /** The play that is being stepped. */
  private current: Play | null = null;
  private updates = 0;

  /**
   * Starts an action, as the engine's `runAction` does. `paused` counts only if the target has no
   * other actions.
   *
   * @example
   * new ActionManager().addAction(cc.fadeOut(1), { opacity: 255 });
   */
  addAction(action: Action, target: object, paused = false): void {
    if (!(action instanceof Action)) reject('addAction(): action', 'a Cocos action', action);
    checkObject('addAction(): target', target);
    if (this.plays.has(action)) {
      fail(`addAction(): this ${action._name} is already running. Add its clone() instead.`);
    }
    // An adapter's view drops a destroyed target's actions, even those that never touch it.
    nodeOf(target);
    if (destroyed.has(target)) return;
    // First, so that an action that refuses its target leaves no trace.
    action.startWithTarget(target);
    const queue = this.queues.get(target) ?? this.open(target, paused);
    queue.actions.add(action);
    const generation = this.current ? this.generationOf(this.current) + 1 : 0;
    this.plays.set(action, { queue, addedIn: this.updates, generation });
  }

  /**
   * Steps every action that is not paused by `seconds`: call it once per frame. An action that
   * throws is removed, and the rest still run.
   *
   * @example
   * const manager = new ActionManager();
   * const node = { x: 0, y: 0 };
   * manager.addAction(cc.moveBy(1, 100, 0), node);
   * for (let frame = 0; frame <= 60; frame++) manager.update(1 / 60);
   * console.log(node.x); // 100
   */
  update(seconds: number): void {
    checkNumber('update(): seconds', seconds, 0);
    if (this.current) fail('ActionManager.update() cannot be called from one of its own actions.');
    const errors: unknown[] = [];
    this.updates++;
    underGate(OPEN, () => {
      for (const queue of this.queues.values()) {
        if (queue.paused) continue;
        for (const action of queue.actions) this.step(action, seconds, errors);
        this.current = null;
        this.closeIfEmpty(queue);
      }
    });
    rethrow(errors);
  }

  /**
   * Removes an action where it stands. As in the engine, no remove method calls `stop`.
   *
   * @example
   * const manager = new ActionManager();
   * const move = cc.moveBy(1, 100, 0);
   * manager.addAction(move, { x: 0, y: 0 });
   * manager.removeAction(move);
   * console.log(manager.getNumberOfRunningActions()); // 0
   */
  removeAction(action: Action | null): void {
    const play = action && this.plays.get(action);
    if (!play) return;
    this.plays.delete(action);
    play.queue.actions.delete(action);
    action._dropped();
    this.closeIfEmpty(play.queue);
  }

  /**
   * Removes every action of every target.
   *
   * @example
   * const manager = new ActionManager();
   * const node = { x: 0, y: 0 };
   * manager.addAction(cc.moveBy(1, 100, 0), node);
   * manager.removeAllActions();
   * console.log(manager.getNumberOfRunningActions()); // 0
   */
  removeAllActions(): void {
    this.removeEach(this.plays.keys());
  }

  /**
   * Removes every action of a target.
   *
   * @example
   * const manager = new ActionManager();
   * const node = { x: 0, y: 0 };
   * manager.addAction(cc.moveBy(1, 100, 0), node);
   * manager.removeAllActionsFromTarget(node);
   * console.log(manager.getNumberOfRunningActions()); // 0
   */
  removeAllActionsFromTarget(target: object | null): void {
    if (target) this.removeEach(this.actionsOf(target));
  }

  /**
   * Removes the target's first action with a tag.
   *
   * @example
   * const manager = new ActionManager();
   * const node = { x: 0, y: 0 };
   * const move = cc.moveBy(1, 100, 0);
   * move.setTag(7);
   * manager.addAction(move, node);
   * manager.removeActionByTag(7, node);
   * console.log(manager.getNumberOfRunningActions()); // 0
   */
  removeActionByTag(tag: number, target: object): void {
    this.removeEach(this.tagged('removeActionByTag()', tag, target).slice(0, 1));
  }

  /**
   * Removes all of the target's actions with a tag.
   *
   * @example
   * const manager = new ActionManager();
   * const node = { x: 0, y: 0 };
   * const move = cc.moveBy(1, 100, 0);
   * move.setTag(7);
   * manager.addAction(move, node);
   * manager.removeAllActionsByTag(7, node);
   * console.log(manager.getNumberOfRunningActions()); // 0
   */
  removeAllActionsByTag(tag: number, target: object): void {
    this.removeEach(this.tagged('removeAllActionsByTag()', tag, target));
  }

  /**
   * Removes the target's actions that share a bit with `flags`.
   *
   * @example
   * const manager = new ActionManager();
   * const node = { x: 0, y: 0 };
   * const move = cc.moveBy(1, 100, 0);
   * move.setFlags(0b101);
   * manager.addAction(move, node);
   * manager.removeActionsByFlags(0b001, node);
   * console.log(manager.getNumberOfRunningActions()); // 0
   */
  removeActionsByFlags(flags: number, target: object): void {
    checkWhole('removeActionsByFlags(): flags', flags);
    const actions = this.actionsOf(checkObject('removeActionsByFlags(): target', target));
    this.removeEach(actions.filter((action) => action.getFlags() & flags));
  }

  /**
   * The target's first action with a tag, or null.
   *
   * @example
   * const manager = new ActionManager();
   * const node = { x: 0, y: 0 };
   * const move = cc.moveBy(1, 100, 0);
   * move.setTag(7);
   * manager.addAction(move, node);
   * console.log(manager.getActionByTag(7, node) === move); // true
   */
  getActionByTag(tag: number, target: object): Action | null {
    return this.tagged('getActionByTag()', tag, target)[0] ?? null;
  }

  /**
   * How many actions it holds, paused or not. A sequence counts as one.
   *
   * @example
   * const manager = new ActionManager();
   * manager.addAction(cc.sequence(cc.delayTime(1), cc.hide()), { visible: true });
   * console.log(manager.getNumberOfRunningActions()); // 1
   */
  getNumberOfRunningActions(): number {
    return this.plays.size;
  }

  /**
   * How many actions a target has.
   *
   * @example
   * const manager = new ActionManager();
   * const node = { x: 0, y: 0 };
   * manager.addAction(cc.moveBy(1, 100, 0), node);
   * console.log(manager.getNumberOfRunningActionsInTarget(node)); // 1
   */
  getNumberOfRunningActionsInTarget(target: object): number {
    return this.queues.get(target)?.actions.size ?? 0;
  }

  /**
   * How many of a target's actions have a tag.
   *
   * @example
   * const manager = new ActionManager();
   * const node = { x: 0, y: 0 };
   * const move = cc.moveBy(1, 100, 0);
   * move.setTag(7);
   * manager.addAction(move, node);
   * console.log(manager.getNumberOfRunningActionsInTargetByTag(node, 7)); // 1
   */
  getNumberOfRunningActionsInTargetByTag(target: object, tag: number): number {
    return this.tagged('getNumberOfRunningActionsInTargetByTag()', tag, target).length;
  }

  /**
   * Pauses a target's actions, and those added to them. A target with none is not affected.
   *
   * @example
   * const manager = new ActionManager();
   * const node = { x: 0, y: 0 };
   * manager.addAction(cc.moveBy(1, 100, 0), node);
   * manager.update(0);
   * manager.pauseTarget(node);
   * manager.update(0.5);
   * console.log(node.x); // 0
   */
  pauseTarget(target: object): void {
    const queue = this.queues.get(target);
    if (queue) queue.paused = true;
  }

  /**
   * Lets a target's actions go on.
   *
   * @example
   * const manager = new ActionManager();
   * const node = { x: 0, y: 0 };
   * manager.addAction(cc.moveBy(1, 100, 0), node);
   * manager.pauseTarget(node);
   * manager.resumeTarget(node);
   */
  resumeTarget(target: object): void {
    const queue = this.queues.get(target);
    if (queue) queue.paused = false;
  }

  /**
   * Pauses every target, and returns those that were not paused already.
   *
   * @example
   * const manager = new ActionManager();
   * const node = { x: 0, y: 0 };
   * manager.addAction(cc.moveBy(1, 100, 0), node);
   * console.log(manager.pauseAllRunningActions()); // [ { x: 0, y: 0 } ]
   */
  pauseAllRunningActions(): object[] {
    const running = [...this.queues.values()].filter((queue) => !queue.paused);
    for (const queue of running) queue.paused = true;
    return running.map((queue) => queue.target);
  }

  /**
   * Resumes several targets, such as those from `pauseAllRunningActions`.
   *
   * @example
   * const manager = new ActionManager();
   * const node = { x: 0, y: 0 };
   * manager.addAction(cc.moveBy(1, 100, 0), node);
   * const paused = manager.pauseAllRunningActions();
   * manager.resumeTargets(paused);
   */
  resumeTargets(targets: Iterable<object>): void {
    if (!targets?.[Symbol.iterator]) reject('resumeTargets(): targets', 'an array', targets);
    for (const target of targets) this.resumeTarget(target);
  }

  private step(action: Action, seconds: number, errors: unknown[]): void {
    const play = this.plays.get(action)!;
    if (this.generationOf(play) >= MAX_GENERATIONS) return;
    this.current = play;
    let ended = true;
    try {
      action.step(seconds);
      ended = this.plays.get(action) === play && action.isDone();
      if (ended) action.stop();
    } catch (error) {
      errors.push(error);
    }
    // A callback may have removed the action, and even added it again.
    if (ended && this.plays.get(action) === play) this.removeAction(action);
  }

  private generationOf(play: Play): number {
    return play.addedIn === this.updates ? play.generation : 0;
  }

  private open(target: object, paused: boolean): Queue {
    const queue = { target, actions: new Set<Action>(), paused };
    this.queues.set(target, queue);
    managersOf.set(target, (managersOf.get(target) ?? new Set<ActionManager>()).add(this));
    return queue;
  }

  /** The queue that is being stepped stays, so that its target keeps its place in the order. */
  private closeIfEmpty(queue: Queue): void {
    if (queue.actions.size || queue === this.current?.queue) return;
    this.queues.delete(queue.target);
    managersOf.get(queue.target)?.delete(this);
  }

  private removeEach(actions: Iterable<Action>): void {
    for (const action of actions) this.removeAction(action);
  }

  private actionsOf(target: object): Action[] {
    return [...(this.queues.get(target)?.actions ?? [])];
  }

  private tagged(who: string, tag: number, target: object): Action[] {
    if (checkWhole(`${who}: tag`, tag) === Action.INVALID_TAG) {
      fail(`${who}: tag ${tag} is Action.INVALID_TAG, which marks actions that have no tag.`);
    }
    const actions = this.actionsOf(checkObject(`${who}: target`, target));
    return actions.filter((action) => action.getTag() === tag);
  }
}
