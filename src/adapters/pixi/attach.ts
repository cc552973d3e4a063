import { type Application, type Container, type Ticker, UPDATE_PRIORITY } from 'pixi.js';
import { reject } from '../../errors.js';
import type { AnyStage } from '../../stage/stage.js';
import { type AttachOptions, attachTo } from '../common/attachment.js';
import type { Lifetimes } from '../common/watcher.js';
import { noteCopyOf } from './copies.js';
import { isContainer, isObservablePoint, isTicker } from './shapes.js';

/**
 * Advances a stage from an application's ticker, or from any other, and ends the animations of each
 * container that is destroyed. Destroying the application ends them all. Returns a function that
 * detaches the stage.
 *
 * @example
 * // In a browser:
 * import { Application } from 'pixi.js';
 *
 * const app = new Application();
 * await app.init();
 * const detach = attach(new Stage(), app);
 */
export function attach(
  stage: AnyStage,
  app: Pick<Application, 'ticker' | 'stage'> | Ticker,
  options?: AttachOptions,
): () => void {
  const [ticker, root] = isTicker(app) ? [app] : [app?.ticker, app?.stage];
  if (!isTicker(ticker)) {
    reject('attach(): app', 'a Ticker, or an Application whose init() has finished', app);
  }
  if (isContainer(root)) noteCopyOf(root);
  return attachTo(
    stage,
    {
      lifetimes: lifetimesUnder(root),
      onFrame(advance) {
        // Not deltaMS, which drops all but 100 ms of a stall. A ticker's first frame has no start.
        const onTick = (): void =>
          advance(ticker.lastTime < 0 ? 0 : (ticker.elapsedMS * ticker.speed) / 1000);
        ticker.add(onTick, undefined, UPDATE_PRIORITY.HIGH);
        // A destroyed ticker counts no listeners, and throws if asked to remove one.
        return () => ticker.count && ticker.remove(onTick);
      },
      onShutdown(shutDown) {
        root?.on('destroyed', shutDown);
        return () => root?.off('destroyed', shutDown);
      },
    },
    options,
  );
}

type Anchored = Container & { anchor?: unknown };

function lifetimesUnder(root: Container | undefined): Lifetimes<Container> {
  const anchorOwners = new WeakMap<object, Container>();

  /** An anchor does not know its sprite. Newest first, noting each on the way, keeps this short. */
  function findAnchor(anchor: object, node: Anchored): boolean {
    if (isObservablePoint(node.anchor)) anchorOwners.set(node.anchor, node);
    return node.anchor === anchor || !!node.children.findLast((child) => findAnchor(anchor, child));
  }

  return {
    ownerOf(target) {
      if (isContainer(target)) {
        noteCopyOf(target);
        return target;
      }
      if (!isObservablePoint(target)) return undefined;
      const observer: unknown = target['_observer'];
      if (isContainer(observer)) return observer;
      if (root && !anchorOwners.has(target)) findAnchor(target, root);
      return anchorOwners.get(target);
    },
    partsOf: (container: Anchored) => [container.anchor],
    // An application's end is heard before that of the sprites in it.
    isDestroyed: (container) => container.destroyed || !!root?.destroyed,
    listening: (listener) => ({
      start: (container) => container.on('destroyed', listener),
      stop: (container) => container.off('destroyed', listener),
    }),
  };
}
