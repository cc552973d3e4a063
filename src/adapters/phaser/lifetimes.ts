// Objects are told by their shape: with no import of Phaser's classes, any version or build works.
import type Phaser from 'phaser';
import { isObject } from '../../errors.js';
import type { Lifetimes } from '../common/watcher.js';

/** A game object, layer or camera, which loses its scene when it is destroyed, or a sound. */
export interface Mortal extends Phaser.Events.EventEmitter {
  scene?: Phaser.Scene | null;
  ignoreDestroy?: boolean;
  pendingRemove?: boolean;
  body?: { velocity?: unknown } | null;
}

/** `Phaser.Scenes.SHUTDOWN`. Only `DESTROYED` comes after it. */
const SHUTDOWN = 8;

export function hasShutDown(scene: Phaser.Scene): boolean {
  return scene.sys.settings.status >= SHUTDOWN;
}

const isCamera = (target: object): boolean => 'cameraManager' in target;
const isSound = (target: object): boolean => 'pendingRemove' in target && 'markers' in target;
const endOf = (owner: Mortal): string => (isCamera(owner) ? 'cameradestroy' : 'destroy');

function isMortal(target: unknown): target is Mortal {
  if (!isObject(target) || typeof target['on'] !== 'function') return false;
  return 'renderFlags' in target || isCamera(target) || isSound(target);
}

/** All that belongs to `home` ends with it, even what Phaser leaves because it is not displayed. */
export function lifetimesIn(home: Phaser.Scene | undefined): Lifetimes<Mortal> {
  return {
    ownerOf(target: { gameObject?: unknown }) {
      if (isMortal(target)) return target;
      // A physics body names its game object.
      const { gameObject } = target;
      return isMortal(gameObject) && gameObject.body === target ? gameObject : undefined;
    },
    partsOf: ({ body }) => [body, body?.velocity],
    isDestroyed(owner) {
      // A sound belongs to the game, and outlives the scene that added it.
      if (isSound(owner)) return !!owner.pendingRemove;
      const { scene, ignoreDestroy } = owner;
      return !scene || (scene === home && !ignoreDestroy && hasShutDown(scene));
    },
    listening: (listener) => ({
      start: (owner) => owner.on(endOf(owner), listener),
      stop: (owner) => owner.off(endOf(owner), listener),
    }),
  };
}
