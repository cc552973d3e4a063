/** How a part's state is put into JSON. */
export interface PartWriter {
  /** The name of a target. One that has none is refused. */
  target(target: object): unknown;
  /** Any value, as the places of actions are written. Wrap the game's own data in a `GameValue`. */
  encode(value: unknown): unknown;
  /** What stands for an object that has a name or that a move holds, for `decode`. Else undefined. */
  cite?(object: object): unknown;
  /** Whether it is among the targets given, or what has been written so far plays on it. */
  isTarget?(object: object): boolean;
  /** Gives what `write` gives, which must follow from `source` alone. It may remember the result. */
  once?(source: object, write: () => unknown): unknown;
  /** For a value that cannot be saved. `subject` says what has it, for the message. */
  refuse?(value: unknown, subject: string): unknown;
}

/** The opposite of a `PartWriter`. */
export interface PartReader {
  target(name: unknown): object;
  decode(json: unknown): unknown;
}

/** State that a feature keeps beside the animations, and that joins checkpoints, snapshots and checksums. */
export interface SavedPart<State = unknown> {
  /** Data that nothing will alter. While nothing has changed, giving the same object again saves work. */
  save(): State;
  /**
   * It cannot fail and runs none of the game's code. `state` is undefined if the checkpoint or
   * snapshot knows nothing of this part.
   */
  load(state: State | undefined): void;
  /** A rollback has gone back to before the stage had this part. `load` follows. */
  forget?(): void;
  /** The target is being released or recycled, and its animations are about to be cancelled. */
  letGo?(target: object): void;
  write(state: State, writer: PartWriter): unknown;
  /** Checks what a file holds, and changes nothing. */
  read(json: unknown, reader: PartReader): State;
  /** The game's objects in a state. Events about them are never taken for those of a newcomer. */
  objectsIn?(state: State): Iterable<object>;
}
