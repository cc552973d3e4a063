// Brings the adapters' installed declarations before the compiler.
import type { Stage } from 'cueframe';
import { attach } from 'cueframe/pixi';

export * as phaser from 'cueframe/phaser';
export * as pixi from 'cueframe/pixi';
export * as three from 'cueframe/three';

export function misuse(stage: Stage): void {
  // @ts-expect-error The engine's types were found, and have not become `any`.
  attach(stage, 'app');
}
