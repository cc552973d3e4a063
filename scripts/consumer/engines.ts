// Brings the adapters' installed declarations before the compiler.
export * as phaser from 'cueframe/phaser';
export * as pixi from 'cueframe/pixi';
export * as three from 'cueframe/three';
