// Each public function, class and method has a doc comment with an example. The examples compile,
// run, and print what they show, as the manual's samples do: see outputs.js.
//
// - An example leaves out its imports from `cueframe` and from its own entry point.
// - One whose first line is `// In a browser:` is compiled, but not run.
// - One that has the line `declare const rig: Rig;` is run with the rig of example-rig.js.
import { beforeAll, describe, expect, test } from 'vitest';
import { compile } from '../compile.js';
import { isLong } from '../depth.js';
import { readPublicApi } from './public-api.js';
import { run } from './run.js';

/** The game gives objects of these types to cueframe, and never calls their methods through it. */
const GIVEN_BY_THE_GAME = /^(Renderer|ThreeKeys)\./;

const proseOf = (comment) => comment.split('@example')[0].trim();
const examplesOf = ({ comments }) =>
  comments.flatMap((comment) => comment.split('@example').slice(1)).map((code) => code.trim());
const titleOf = ({ entry, name }) => `${entry}: ${name}`;

/** The imports that an example leaves out. Its own entry point's `Action` hides that of the core. */
function importsFor(code, entry, api) {
  const words = new Set(code.match(/\w+/g));
  const ownImports = code.match(/^import .* from/gm) ?? [];
  for (const word of ownImports.join().match(/\w+(?=,| })/g) ?? []) words.delete(word);
  return [entry, 'cueframe']
    .flatMap((from) => api.filter((item) => item.isExport && item.entry === from))
    .filter(({ name }) => words.delete(name))
    .map((item) => `import ${item.isValue ? '' : 'type '}{ ${item.name} } from '${item.entry}';`)
    .join(' ');
}

const samplesOf = (api) =>
  api.flatMap((item) =>
    examplesOf(item).map((code, index) => ({
      place: `${titleOf(item)}, example ${index + 1}`,
      code: `${importsFor(code, item.entry, api)} ${code}\nexport {};`,
      needsBrowser: code.startsWith('// In a browser:\n'),
    })),
  );

const withRig = (code) =>
  code.replace('declare const rig: Rig;', "import { rig } from './test/docs/example-rig.js';");

const faulty = (faults) => Object.entries(faults).filter(([, list]) => list.length > 0);

describe.runIf(isLong)('the doc comments', () => {
  let callables, samples;

  beforeAll(() => {
    const api = readPublicApi();
    callables = api.filter(({ name, isCallable }) => isCallable && !GIVEN_BY_THE_GAME.test(name));
    samples = samplesOf(api);
  }, 120_000);

  test('are sought on functions, classes, methods, inherited methods and shorthands', () => {
    const names = callables.map(({ name }) => name);
    const kinds = ['to', 'Stage', 'Stage.play', 'Group.pause', 'MoveBy.create', 'EaseIn'];
    expect(names).toEqual(expect.arrayContaining([...kinds, 'Spline.getPoints', 'cc.moveBy']));
  });

  test('describe each overload of all that can be called', () => {
    const bare = callables.filter(({ comments }) => !comments.every(proseOf));
    expect(bare.map(titleOf)).toEqual([]);
  });

  test('give an example that names it, for all that can be called', () => {
    const isShown = (item) => {
      const name = new RegExp(`\\b${item.name.split('.').at(-1)}\\b`);
      return examplesOf(item).some((code) => name.test(code));
    };
    expect(callables.filter((item) => !isShown(item)).map(titleOf)).toEqual([]);
  });

  test('have examples that compile', () => {
    const errors = compile(Object.fromEntries(samples.map(({ place, code }) => [place, code])));
    expect(faulty(errors)).toEqual([]);
  });

  test('have examples that run, and print what they show', async () => {
    const forNode = samples
      .filter(({ needsBrowser }) => !needsBrowser)
      .map(({ place, code }) => ({ place, code: withRig(code) }));
    expect(faulty(await run(forNode))).toEqual([]);
  });
});
