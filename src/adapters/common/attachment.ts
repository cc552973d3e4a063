import { checkObject, fail, reject } from '../../errors.js';
import { type AnyStage, coreOf } from '../../stage/stage.js';
import { aside } from './aside.js';
import { endEverything, releaseAll } from './ending.js';
import { type Lifetimes, Watcher } from './watcher.js';

/** Options of `attach`. */
export interface AttachOptions {
  /** False if the game steps the stage itself, as rollback netcode does. True by default. */
  drive?: boolean | undefined;
}

/** What an adapter tells of its engine. */
export interface Host<Owner extends object> {
  readonly lifetimes: Lifetimes<Owner>;
  /** Calls `advance` before each drawn frame. Returns a function that stops. */
  onFrame(advance: (seconds: number) => void): () => void;
  /** Calls `shutDown` when the scene or game ends. Returns a function that stops. */
  onShutdown?(shutDown: () => void): () => void;
  /** True from the start of a shutdown, which may destroy sprites before it is announced. */
  isShuttingDown?(): boolean;
}

const attached = new WeakSet<AnyStage>();

/** Joins a stage to an engine. Returns a function that parts them, and leaves the stage as it is. */
export function attachTo<Owner extends object>(
  stage: AnyStage,
  host: Host<Owner>,
  options: AttachOptions = {},
): () => void {
  coreOf('attach', stage);
  const { drive = true } = checkObject('attach(): options', options);
  if (typeof drive !== 'boolean') reject('attach(): drive', 'true or false', drive);
  if (attached.has(stage)) fail('attach(): the stage is already attached. Detach it first.');
  attached.add(stage);

  const watcher = new Watcher(stage, host.lifetimes, onDestroyed);
  watcher.adoptPlaying();
  const stopFrames = drive ? host.onFrame(advance) : undefined;
  const stopWaiting = host.onShutdown?.(shutDown);
  let isAttached = true;

  function advance(seconds: number): void {
    if (isAttached) aside(() => stage.advance(Math.max(seconds, 0)));
  }

  function onDestroyed(targets: readonly object[]): void {
    if (host.isShuttingDown?.()) shutDown();
    aside(() => releaseAll(stage, targets));
  }

  function shutDown(): void {
    if (isAttached) aside(() => endEverything(stage, detach()));
  }

  function detach(): object[] {
    isAttached = false;
    attached.delete(stage);
    stopFrames?.();
    stopWaiting?.();
    return watcher.stop();
  }

  return () => void (isAttached && detach());
}
