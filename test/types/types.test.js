// Starting the compiler takes seconds, so the cases of every entry point share one compile.
import { describe, expect, test } from 'vitest';
import { compile } from '../compile.js';
import * as combat from './combat.js';
import * as core from './core.js';
import * as dom from './dom.js';

const SUITES = { core, combat, dom };

const programs = Object.values(SUITES).flatMap(({ PRELUDE, ACCEPTED, REFUSED }) =>
  [...ACCEPTED, ...REFUSED.map(([code]) => code)].map((code) => PRELUDE + code),
);
const errors = compile(Object.fromEntries(programs.map((program) => [program, program])));

describe.each(Object.entries(SUITES))('%s', (_, { PRELUDE, ACCEPTED, REFUSED }) => {
  test.each(ACCEPTED)('%s compiles', (code) => {
    expect(errors[PRELUDE + code]).toEqual([]);
  });

  test.each(REFUSED)('%s does not compile, and the message names the cause', (code, message) => {
    expect(errors[PRELUDE + code].join('\n')).toMatch(message);
  });
});

test.each(dom.REFUSED)('%s gives one error, and no more', (code) => {
  expect(errors[dom.PRELUDE + code]).toHaveLength(1);
});
