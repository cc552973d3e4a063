// Lets checkpoints take the groups' settings back, without the stage keeping any group alive.
//
// A version of the settings says only how it differs from the next, and the chain ends in the
// present, which is all that the stage holds. So what no checkpoint refers to is freed.

import type { PaceSettings } from './pace.js';

export interface GroupSettings extends PaceSettings {
  /** It has given up its id. */
  readonly disposed: boolean;
  /** The group that had the id when a rollback took the disposal back. */
  readonly heir?: LoggedGroup | undefined;
  /** Settings from before a `restore` no longer count. */
  readonly era: object | undefined;
}

export interface LoggedGroup {
  /** The log's period in which a change of it was last recorded. */
  recordedIn: number | undefined;
  /** Changes its stored settings, and nothing else. Returns those that it had. */
  swapSettings(settings: GroupSettings): GroupSettings;
}

export class SettingsVersion {
  /** Both are undefined in the present. */
  next: SettingsVersion | undefined = undefined;
  difference: { readonly group: LoggedGroup; settings: GroupSettings } | undefined = undefined;
}

export class SettingsLog {
  /** The newest `restore`, or none. */
  era: object | undefined = undefined;
  /** Undefined until a checkpoint has asked for it. */
  private present: SettingsVersion | undefined = undefined;
  /** Counts the checkpoints and rollbacks. Between two, only a group's first change is recorded. */
  private period = 0;

  /** Call before a group's settings change from `old`. */
  record(group: LoggedGroup, old: GroupSettings): void {
    const { present } = this;
    if (!present || group.recordedIn === this.period) return;
    group.recordedIn = this.period;
    present.difference = { group, settings: old };
    this.present = present.next = new SettingsVersion();
  }

  /** The settings as they are now. */
  version(): SettingsVersion {
    this.period++;
    return (this.present ??= new SettingsVersion());
  }

  /** Makes a version the present, and turns the chain round so that the others can still be reached. */
  returnTo(version: SettingsVersion): void {
    const chain = [];
    for (let link = version; link.next; link = link.next) chain.push(link);
    for (const link of chain.reverse()) {
      const { next, difference } = link;
      difference!.settings = difference!.group.swapSettings(difference!.settings);
      next!.next = link;
      next!.difference = difference;
      link.next = link.difference = undefined;
    }
    this.present = version;
    this.period++;
  }
}
