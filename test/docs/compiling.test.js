// The manual's samples compile as they are written. This takes longer than running them, so it
// has a file of its own.
import { beforeAll, expect, test } from 'vitest';
import { compile } from '../compile.js';
import { pages, samplesOf } from './pages.js';

const samples = pages.flatMap((page) => samplesOf(page));
let errors;

beforeAll(() => {
  errors = compile(Object.fromEntries(samples.map(({ place, code }) => [place, code])));
}, 120_000);

test.for(samples.map(({ place }) => place))('%s compiles', (place) => {
  expect(errors[place]).toEqual([]);
});
