// The manual's samples run and print what they show, and its links lead somewhere.
// test/docs/outputs.js tells how a sample shows its output.
import { beforeAll, describe, expect, test } from 'vitest';
import { linksOf, pages, resolves, samplesOf } from './docs/pages.js';
import { run } from './docs/run.js';

const samples = pages.flatMap((page) => samplesOf(page));

test('samples are all fenced as `ts` or `ts browser`, so that none goes untested', () => {
  expect(new Set(samples.map(({ kind }) => kind))).toEqual(new Set(['ts', 'ts browser']));
});

describe('running', () => {
  const forNode = samples.filter(({ kind }) => kind === 'ts');
  let faults;
  beforeAll(async () => void (faults = await run(forNode)), 120_000);

  test.for(forNode.map(({ place }) => place))('%s runs, and prints what it shows', (place) => {
    expect(faults[place]).toEqual([]);
  });
});

describe('the check of outputs', () => {
  const twice = 'for (const n of [1, 2]) console.log(n);';
  const cases = [
    { title: 'passes a right comment', code: "console.log('a // b', [1]); // a // b [ 1 ]" },
    { title: 'passes a right list', code: `${twice}\n// → 1\n// → 2` },
    { title: 'passes a right text block', code: `${twice}\nconsole.log(3); // 3`, text: '1\n2' },
    { title: 'passes a rightly silent log', code: 'if (false) console.log(1); // prints nothing' },
    {
      title: 'fails a wrong comment',
      code: 'console.log(\n1 + 1,\n); // 3',
      fault: 'line 3 shows ["3"], but prints ["2"]',
    },
    {
      title: 'fails a comment that is never printed, even if another log prints the same',
      code: 'if (false) console.log(1); // 1\nconsole.log(1);',
      fault: 'line 1 shows ["1"], but prints []',
    },
    {
      title: 'fails one comment for a log that runs twice',
      code: `${twice} // 1`,
      fault: 'line 1 shows ["1"], but prints ["1","2"]',
    },
    {
      title: 'fails a list in the wrong order',
      code: `${twice}\n// → 2\n// → 1`,
      fault: 'line 1 shows ["2","1"], but prints ["1","2"]',
    },
    {
      title: 'fails a list that follows no log',
      code: 'Math.abs(1);\n// → 1',
      fault: 'line 2 shows an output, but follows no log',
    },
    {
      title: 'fails a log that is said to be silent, and prints later',
      code: 'setTimeout(() => console.log(1)); // prints nothing',
      fault: 'line 1 shows [], but prints ["1"]',
    },
    {
      title: 'fails a wrong text block',
      code: twice,
      text: '1',
      fault: 'the text block shows ["1"], but prints ["1","2"]',
    },
    {
      title: 'fails a sample that throws',
      code: "throw new Error('jammed');",
      fault: expect.stringContaining('jammed'),
    },
  ];
  const fenced = (kind, body) => (body ? `\`\`\`${kind}\n${body}\n\`\`\`\n\n` : '');
  const sampleOf = ({ title, code, text }) =>
    samplesOf(title, fenced('ts', code) + fenced('text', text));
  let faults;
  beforeAll(async () => void (faults = await run(cases.flatMap(sampleOf))), 120_000);

  for (const { title, fault } of cases) {
    test(title, () => expect(faults[`${title}:1`]).toEqual(fault ? [fault] : []));
  }
});

test.for(pages)('the links of %s resolve', (page) => {
  expect(linksOf(page).filter((link) => !resolves(link, page))).toEqual([]);
});
