import { Listeners } from './listeners.js';

/** An event from `emit` or a flipbook. */
export interface StageEvent<Name extends string = string, Data = unknown> {
  readonly name: Name;
  readonly data: Data;
  readonly target: object;
  /** The stage's frame when it was sent. */
  readonly frame: number;
  /** True if, before a rollback, this name, target and data were already delivered on this frame. */
  readonly replayed: boolean;
  /** True if `finish()` fired it, as when a cutscene is skipped. */
  readonly skipped: boolean;
}

/** A stage's listeners, by the name of their event. A name is forgotten with its last listener. */
export class EventListeners {
  private readonly byName = new Map<string, Listeners<StageEvent>>();

  add(name: string, listener: (event: StageEvent) => void): () => void {
    const { byName } = this;
    const listeners = byName.get(name) ?? new Listeners();
    const remove = listeners.add(listener);
    byName.set(name, listeners);
    return () => {
      remove();
      if (listeners.size === 0 && byName.get(name) === listeners) byName.delete(name);
    };
  }

  deliver(event: StageEvent, report: (error: unknown) => void): void {
    this.byName.get(event.name)?.deliver(event, report);
  }
}
