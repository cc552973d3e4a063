import { resolve } from 'node:path';
import { Converter, ReflectionKind } from 'typedoc';
import tsconfig from './tsconfig.json' with { type: 'json' };

const importNames = new Map(
  Object.entries(tsconfig.compilerOptions.paths).map(([name, [source]]) => [resolve(source), name]),
);

/** Titles each module as it is imported, `cueframe/pixi`, instead of by its file. */
function nameModulesByImport({ converter }) {
  converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    if (!reflection.kindOf(ReflectionKind.Module)) return;
    const [file] = context.getSymbolFromReflection(reflection).declarations;
    reflection.name = importNames.get(resolve(file.fileName));
  });
}

export default {
  entryPoints: Object.values(tsconfig.compilerOptions.paths).flat(),
  tsconfig: 'tsconfig.build.json',
  plugin: [nameModulesByImport],
  out: 'docs/api',
  readme: 'none',
  excludeInternal: true,
  disableSources: true,
  treatWarningsAsErrors: true,
};
