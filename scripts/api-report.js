// Compares each entry point's built declarations with its report in api/. --update rewrites them.
// Either way it fails if an entry point names a type that it does not export.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { entryPoints } from './manifest.js';

const { update } = parseArgs({ options: { update: { type: 'boolean', default: false } } }).values;
const scratch = mkdtempSync(join(tmpdir(), 'cueframe-api-'));
const declarations = entryPoints.map(({ types }) => resolve(types));

/** Cocos actions share code through these. Only `extends` names them, so no user needs to. */
const HIDDEN_BASES =
  /"(Assignment|Fade|Flip|Path|Series|Spline|Tween|TweenBy|ValueAction|Wrapper)"/;

function excuseHiddenBases(message) {
  const isHidden =
    /[\\/]cocos[\\/]/.test(message.sourceFilePath) && HIDDEN_BASES.test(message.text);
  if (message.messageId === 'ae-forgotten-export' && isHidden) message.logLevel = 'none';
}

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
        // The hidden bases' methods are inherited, so a change to them can break users.
        includeForgottenExports: true,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: 'error' } },
        extractorMessageReporting: {
          'ae-forgotten-export': { logLevel: 'error', addToApiReportFile: false },
        },
      },
    },
  });
}

const configs = entryPoints.map(configOf);
const compilerState = CompilerState.create(configs[0], { additionalEntryPoints: declarations });
const options = {
  compilerState,
  localBuild: update,
  printApiReportDiff: !update,
  messageCallback: excuseHiddenBases,
};
const results = configs.map((config) => Extractor.invoke(config, options));
rmSync(scratch, { recursive: true });

if (results.some(({ errorCount }) => errorCount > 0)) {
  console.error('The declarations have errors. Export each type that a public signature names.');
  process.exitCode = 1;
} else if (results.some(({ succeeded }) => !succeeded)) {
  console.error('The API differs from api/. If that is meant, run `npm run update:api`.');
  process.exitCode = 1;
} else {
  console.log(`The reports in api/ match all ${configs.length} entry points.`);
}
