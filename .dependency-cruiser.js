// The direction of imports. Imports of types count too.

const BASE = ['errors.ts', 'time.ts', 'hash.ts', 'printable.ts', 'description.ts'];
const EASING = [...BASE, 'easing'];
const RUNTIME = [...EASING, 'runtime'];
const ACTIONS = [...RUNTIME, 'actions'];
const STAGE = [...ACTIONS, 'dispatcher', 'stage'];
const CORE = [...STAGE, 'values', 'reacting', 'actor', 'saving', 'index.ts'];
const ADAPTER = [...CORE, 'sheets', 'cocos', 'adapters/common'];

/** What each part of src/ may import, beside itself. A part that is not listed may import nothing. */
const LAYERS = {
  'time.ts': { parts: ['errors.ts'] },
  easing: { parts: BASE },
  dispatcher: { parts: BASE },
  runtime: { parts: EASING },
  actions: { parts: RUNTIME },
  values: { parts: ACTIONS },
  stage: { parts: STAGE },
  reacting: { parts: STAGE },
  actor: { parts: STAGE },
  saving: { parts: [...STAGE, 'values', 'reacting', 'actor', 'action-kind.ts'] },
  'action-kind.ts': { parts: ['index.ts', 'cocos', 'rig'] },
  'index.ts': { parts: CORE },
  sheets: { parts: CORE, packages: ['@rgrove/parse-xml'] },
  combat: { parts: [...CORE, 'sheets'] },
  cocos: { parts: CORE },
  dom: { parts: BASE },
  rig: { parts: CORE, packages: ['@gltf-transform/core'] },
  inspector: { parts: CORE },
  cli: { parts: [...CORE, 'sheets', 'combat', 'rig'], usesNode: true },
  'adapters/common': { parts: ADAPTER },
  'adapters/pixi': { parts: ADAPTER, packages: ['pixi.js'] },
  'adapters/phaser': { parts: ADAPTER, packages: ['phaser'] },
  'adapters/three': { parts: [...ADAPTER, 'rig'], packages: ['three', '@types/three'] },
};

/** A file, or a folder together with the entry file of the same name. */
const pathOf = (part) => `^src/${part}(/|\\.ts$|$)`;

function allowancesOf([part, { parts, packages = [], usesNode }]) {
  const from = { path: pathOf(part) };
  const path = [
    ...[part, ...parts].map(pathOf),
    ...packages.map((name) => `^node_modules/${name}/`),
  ];
  return [
    { from, to: { path } },
    ...(usesNode ? [{ from, to: { dependencyTypes: ['core'] } }] : []),
  ];
}

export default {
  forbidden: [
    {
      name: 'no-cycle-in-the-core',
      severity: 'error',
      from: { path: '^src/(runtime|actions|stage|reacting|actor)/' },
      to: { circular: true },
    },
  ],
  allowed: Object.entries(LAYERS).flatMap(allowancesOf),
  allowedSeverity: 'error',
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
