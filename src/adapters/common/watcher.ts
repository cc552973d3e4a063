import { isObject } from '../../errors.js';
import { observe } from '../../stage/observer.js';
import type { AnimationCore } from '../../stage/animation-core.js';
import { release } from '../../stage/release.js';
import { type AnyStage, coreOf } from '../../stage/stage.js';
import { actorTargets, markDestroyed } from './ending.js';

/** How the objects of one engine come to an end. */
export interface Lifetimes<Owner extends object> {
  /** The object with which a target is destroyed: itself, or the sprite of a `sprite.scale`. */
  ownerOf(target: object): Owner | undefined;
  /** What goes with an owner, though `ownerOf` may not be able to tell. */
  partsOf(owner: Owner): unknown[];
  isDestroyed(owner: Owner): boolean;
  /** Makes the functions that start and stop telling `listener` of an owner's destruction. */
  listening(listener: (owner: Owner) => void): Listening<Owner>;
}

interface Listening<Owner> {
  start(owner: Owner): void;
  stop(owner: Owner): void;
}

/** Listens for the destruction of each object that a stage animates. It keeps none of them alive. */
export class Watcher<Owner extends object> {
  private readonly stage: AnyStage;
  private readonly lifetimes: Lifetimes<Owner>;
  private readonly listening: Listening<Owner>;
  private readonly unobserve: () => void;
  /** The owner itself, and those of its parts that have been played. */
  private readonly targetsOf = new WeakMap<Owner, object[]>();
  private owners: WeakRef<Owner>[] = [];
  private pruneAt = 0;

  constructor(
    stage: AnyStage,
    lifetimes: Lifetimes<Owner>,
    onDestroyed: (targets: readonly object[]) => void,
  ) {
    const core = coreOf('attach', stage);
    this.stage = stage;
    this.lifetimes = lifetimes;
    this.listening = lifetimes.listening((owner) => onDestroyed(this.lostWith(owner)));
    this.unobserve = observe(core, {
      targeted: (target) => this.watch(target),
      rewritten: () => this.adoptPlaying(),
    });
  }

  /** Watches what began unseen: before the stage was attached, or in a restored snapshot. */
  adoptPlaying(): void {
    for (const target of actorTargets(this.stage)) this.watch(target);
    for (const animation of this.stage.core().roster.live()) {
      animation.root.visit((run) => this.watch(run.scope.target));
      this.holdIfDestroyed(animation);
    }
  }

  /** Stops listening. Returns the targets that are destroyed, whether or not that was heard. */
  stop(): object[] {
    this.unobserve();
    return this.owners.splice(0).flatMap((reference) => {
      const owner = reference.deref();
      if (!owner) return [];
      this.listening.stop(owner);
      return this.lifetimes.isDestroyed(owner) ? this.lostWith(owner) : [];
    });
  }

  private lostWith(owner: Owner): object[] {
    return [...this.targetsOf.get(owner)!, ...this.lifetimes.partsOf(owner).filter(isObject)];
  }

  /** Runs on every play, and allocates only for a target that is new. */
  private watch(target: object): void {
    const owner = this.lifetimes.ownerOf(target);
    if (!owner) return;
    if (this.lifetimes.isDestroyed(owner)) return markDestroyed(this.stage, [target]);
    const targets = this.targetsOf.get(owner) ?? this.enrol(owner);
    if (!targets.includes(target)) targets.push(target);
  }

  private enrol(owner: Owner): object[] {
    if (this.owners.length >= this.pruneAt) {
      this.owners = this.owners.filter((reference) => reference.deref());
      this.pruneAt = 2 * this.owners.length + 64;
    }
    const targets = [owner];
    this.owners.push(new WeakRef(owner));
    this.targetsOf.set(owner, targets);
    this.listening.start(owner);
    return targets;
  }

  /** An animation cannot end while `attach` or `restore` is under way, so it waits for a tick. */
  private holdIfDestroyed(animation: AnimationCore): void {
    const { stage } = this;
    const { target } = animation;
    if (!stage.core().isReleased(target)) return;
    animation.pause();
    const unsubscribe = stage.onTick(() => {
      unsubscribe();
      release(stage, target);
    });
  }
}
