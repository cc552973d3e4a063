import tsconfig from './tsconfig.json' with { type: 'json' };

export default {
  entryPoints: Object.values(tsconfig.compilerOptions.paths).flat(),
  tsconfig: 'tsconfig.build.json',
  out: 'docs/api',
  readme: 'none',
  excludeInternal: true,
  disableSources: true,
  // Helper types are unexported on purpose; the reports in api/ list them.
  validation: { notExported: false },
  treatWarningsAsErrors: true,
};
