import './navigator.js';
import { readFileSync } from 'node:fs';
import { VERSION } from 'pixi.js';
import { REVISION } from 'three';
import { expect, test } from 'vitest';
import { LOWEST, packageOf, versionOf } from './engine-versions.js';

const { peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

test('the lowest engines that are tested are the lowest that package.json claims', () => {
  const claimed = Object.values(peerDependencies).flatMap((range) => range.match(/[\d.]+/g));
  expect(Object.values(LOWEST).map(versionOf).sort()).toEqual(claimed.sort());
});

test('the tests import the versions that were asked for', () => {
  expect([VERSION, REVISION]).toEqual([
    versionOf(packageOf('pixi.js')),
    versionOf(packageOf('three')).split('.')[1],
  ]);
});
