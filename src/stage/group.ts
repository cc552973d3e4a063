import type { Action } from '../actions/action.js';
import { checkNumber, checkString, fail } from '../errors.js';
import type { Animation, PlayOptions } from './animation.js';
import type { Engine } from './engine.js';
import type { Playback } from './playback.js';
import { inOrder } from './roster.js';

/** A set of animations that pause, change speed and cancel together. Groups nest. */
export interface Group {
  readonly state: 'playing' | 'paused';
  /** 0 or more. It multiplies the speeds of its animations and inner groups. */
  speed: number;
  /** Like `stage.play`, inside this group. */
  play<Target extends object>(
    target: Target,
    action: Action<NoInfer<Target>>,
    options?: PlayOptions<Target>,
  ): Animation;
  /** Holds its animations, and any played into it, without changing their own `state`. */
  pause(): void;
  resume(): void;
  /** Cancels its animations. The group can still be used. */
  cancel(): void;
  group(options?: GroupOptions): Group;
}

export interface GroupOptions {
  /** A name for `stage.find`. Asking again for the same id gives the same group. */
  id?: string | undefined;
}

export interface GroupSettings {
  readonly state: Group['state'];
  readonly speed: number;
}

export class PlayGroup implements Group {
  readonly parent: PlayGroup | undefined;
  readonly id: string | undefined;
  /** Its live animations, and those of the groups inside it. */
  readonly members: Set<Playback> = new Set();
  private readonly engine: Engine;

  constructor(engine: Engine, parent: PlayGroup | undefined, id: string | undefined) {
    this.engine = engine;
    this.parent = parent;
    this.id = id;
  }

  get state(): Group['state'] {
    return this.engine.groupSettings.get(this)?.state ?? 'playing';
  }

  get speed(): number {
    return this.engine.groupSettings.get(this)?.speed ?? 1;
  }

  set speed(speed: number) {
    this.change(this.state, checkNumber("A group's speed", speed, 0));
  }

  play(target: object, action: unknown, options?: PlayOptions<never>): Animation {
    return this.engine.play(target, action, options, this);
  }

  pause(): void {
    this.change('paused', this.speed);
  }

  resume(): void {
    this.change('playing', this.speed);
  }

  cancel(): void {
    cancelAll(this.engine, this.members);
  }

  group(options?: GroupOptions): Group {
    return groupFor(this.engine, this, options);
  }

  private change(state: Group['state'], speed: number): void {
    if (state === this.state && speed === this.speed) return;
    const { groupSettings } = this.engine;
    if (state === 'playing' && speed === 1) groupSettings.delete(this);
    else groupSettings.set(this, { state, speed });
    for (const playback of this.members) playback.retime();
  }
}

export function cancelAll(engine: Engine, playbacks: Iterable<Playback>): void {
  engine.perform(() => inOrder(playbacks).forEach((playback) => playback.cancel()));
}

export function groupFor(
  engine: Engine,
  parent: PlayGroup | undefined,
  { id }: GroupOptions = {},
): PlayGroup {
  const { named } = engine.roster;
  const group = new PlayGroup(engine, parent, id);
  if (id === undefined) return group;
  if (!named.has(checkString('group(): id', id))) named.set(id, group);
  const known = named.get(id);
  if (known instanceof PlayGroup && known.parent === parent) return known;
  fail(`group(): the id "${id}" is in use.`);
}
