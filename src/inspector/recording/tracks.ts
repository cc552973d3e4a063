import type { Track } from '../entry.js';

type Filter = (target: object) => boolean;

/** Gives each target a track, and holds the targets weakly. */
export class Tracks {
  private readonly byTarget = new WeakMap<object, Track>();
  private count = 0;
  private filtering: { filter: Filter; report: (error: unknown) => void } | undefined;

  constructor(filter: Filter | undefined, report: (error: unknown) => void) {
    this.filtering = filter && { filter, report };
  }

  /** Lets go of both functions, each of which may hold the stage. */
  close(): void {
    this.filtering = undefined;
  }

  of(target: object): Track {
    let track = this.byTarget.get(target);
    if (!track) {
      const order = ++this.count;
      track = {
        name: `${ownName(target)} #${order}`,
        named: false,
        order,
        shown: this.shows(target),
      };
      this.byTarget.set(target, track);
    }
    return track;
  }

  name(target: object, name: string): void {
    Object.assign(this.of(target), { name, named: true });
  }

  /** It is asked in the middle of the stage's work, which a throw must not cut short. */
  private shows(target: object): boolean {
    if (!this.filtering) return true;
    const { filter, report } = this.filtering;
    try {
      return !!filter(target);
    } catch (error) {
      report(error);
      return true;
    }
  }
}

/** Phaser and three.js call it `name`. PixiJS calls it `label`, and warns if `name` is read. */
function ownName(target: { label?: unknown; name?: unknown }): string {
  try {
    const name = 'label' in target ? target.label : target.name;
    return (typeof name === 'string' && name) || target.constructor.name || 'Object';
  } catch {
    // A getter of a destroyed object may throw, and watching must not fail what it watches.
    return 'Object';
  }
}
