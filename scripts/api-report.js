// Compares each entry point's built declarations with its report in api/. --update rewrites them.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { entryPoints } from './manifest.js';

const { update } = parseArgs({ options: { update: { type: 'boolean', default: false } } }).values;
const scratch = mkdtempSync(join(tmpdir(), 'cueframe-api-'));
const declarations = entryPoints.map(({ types }) => resolve(types));

function configOf({ name, types }) {
  return ExtractorConfig.prepare({
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: resolve(types),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: {
            module: 'NodeNext',
            target: 'ES2022',
            strict: true,
            skipLibCheck: true,
          },
          files: declarations,
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name.replace('/', '-'),
        reportFolder: resolve('api'),
        reportTempFolder: scratch,
        // A type that a signature mentions can break users, whether it is exported or not.
        includeForgottenExports: true,
      },
      messages: { compilerMessageReporting: { default: { logLevel: 'error' } } },
    },
  });
}

const configs = entryPoints.map(configOf);
const compilerState = CompilerState.create(configs[0], { additionalEntryPoints: declarations });
const failed = configs.filter(
  (config) =>
    !Extractor.invoke(config, { compilerState, localBuild: update, printApiReportDiff: !update })
      .succeeded,
);
rmSync(scratch, { recursive: true });

if (failed.length > 0) {
  console.error('The API differs from api/. If that is meant, run `npm run update:api`.');
  process.exitCode = 1;
} else {
  console.log(`The reports in api/ match all ${configs.length} entry points.`);
}
