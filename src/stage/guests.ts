import type { ActionCore } from '../actions/action.js';
import { DeferRun } from '../actions/defer.js';
import { guestsOf } from '../actions/guests-of.js';
import type { AnimationCore } from './animation-core.js';
import { observe } from './observer.js';
import type { StageCore } from './stage-core.js';

/** A guest's parts belong to an animation's own action, or to one that a `defer` has made. */
export type GuestHost = AnimationCore | DeferRun;

const NO_HOSTS: ReadonlySet<GuestHost> = /* @__PURE__ */ new Set();

/**
 * A guest is an object that an animation moves, or will move, through `withTarget` or `stagger`.
 * This finds the hosts of one guest without looking through all of them.
 */
export class Guests {
  private readonly hosts = new Map<object, Set<GuestHost>>();
  private readonly byHost = new Map<GuestHost, Set<object>>();
  /** False at first and after a rollback, until it is next asked. */
  private isUpToDate = false;
  private readonly stage: StageCore;

  constructor(stage: StageCore) {
    this.stage = stage;
    observe(stage, {
      played: (animation) => this.add(animation, animation.root.action as ActionCore),
      made: (defer: DeferRun) => this.add(defer, defer.made!),
      unmade: (defer: DeferRun) => this.remove(defer),
      ended: (animation) => this.remove(animation),
      rewritten: () => this.forgetAll(),
    });
  }

  hostsOf(guest: object): ReadonlySet<GuestHost> {
    if (!this.isUpToDate) this.findAll();
    return this.hosts.get(guest) ?? NO_HOSTS;
  }

  private findAll(): void {
    this.isUpToDate = true;
    for (const animation of this.stage.roster.live()) {
      const action = animation.root.action as ActionCore;
      this.add(animation, action);
      if (!action.traits.isOpenEnded) continue;
      animation.root.visit((run) => {
        if (run instanceof DeferRun && run.made) this.add(run, run.made);
      });
    }
  }

  private forgetAll(): void {
    this.isUpToDate = false;
    this.hosts.clear();
    this.byHost.clear();
  }

  private add(host: GuestHost, action: ActionCore): void {
    if (!this.isUpToDate || !action.traits.hasOtherTargets) return;
    const guests = this.byHost.get(host) ?? new Set<object>();
    this.byHost.set(host, guests);
    for (const guest of guestsOf(action)) {
      guests.add(guest);
      this.hosts.set(guest, (this.hosts.get(guest) ?? new Set<GuestHost>()).add(host));
    }
  }

  private remove(host: GuestHost): void {
    for (const guest of this.byHost.get(host) ?? []) {
      const hosts = this.hosts.get(guest)!;
      hosts.delete(host);
      if (hosts.size === 0) this.hosts.delete(guest);
    }
    this.byHost.delete(host);
  }
}
