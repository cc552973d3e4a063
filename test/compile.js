import { resolve } from 'node:path';
import ts from 'typescript';

/** Compiles modules, given as text by name, with the project's settings. Gives each one's errors. */
export function compile(sources) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve('.'));
  const files = new Map(
    Object.entries(sources).map(([name, text], index) => [
      resolve(`sample-${index}.ts`).replaceAll('\\', '/'),
      { name, text },
    ]),
  );
  const host = ts.createCompilerHost(options);
  // The engines' declarations are mostly comments, which are slow to parse.
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const { readFile, fileExists } = host;
  host.readFile = (path) => files.get(path)?.text ?? readFile(path);
  host.fileExists = (path) => files.has(path) || fileExists(path);
  const program = ts.createProgram([...files.keys()], options, host);
  const errorsOf = (file) =>
    [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'),
    );
  return Object.fromEntries(
    [...files].map(([path, { name }]) => [name, errorsOf(program.getSourceFile(path))]),
  );
}
