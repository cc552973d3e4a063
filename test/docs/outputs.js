// What a sample says that it prints, exactly as Node prints it. There are four ways to say so:
//
//   console.log(hero.x); // 100              this log prints that one line, once
//
//   for (const x of [1, 2]) console.log(x);  this log prints these lines, over all its runs
//   // → 1
//   // → 2
//
//   console.log('hit'); // prints nothing    this log never runs
//
// A `text` block straight after the sample holds, in order, all that its other logs print.
import ts from 'typescript';

const NOTHING = 'prints nothing';
const LISTED = /^\s*\/\/ →(?: (.*))?$/;

/** Each `console.log` of the code: where that name stands, and where its call ends. */
function logsOf(code) {
  const file = ts.createSourceFile('sample.ts', code, ts.ScriptTarget.Latest);
  const logs = [];
  (function visit(node) {
    if (ts.isCallExpression(node) && node.expression.getText(file) === 'console.log') {
      logs.push({ nameEnd: node.expression.end, callEnd: node.end });
    }
    ts.forEachChild(node, visit);
  })(file);
  return logs.sort((a, b) => a.nameEnd - b.nameEnd);
}

const lineAt = (code, offset) => code.slice(0, offset).split('\n').length;

/** The code, with each log passing its line first: the line on which its call ends. */
export function withLineNumbers(code) {
  return logsOf(code).reduceRight(
    (text, { nameEnd, callEnd }) =>
      `${text.slice(0, nameEnd)}.bind(null, ${lineAt(code, callEnd)})${text.slice(nameEnd)}`,
    code,
  );
}

/** The lines that each log is said to print, by its line, and the lines of arrows with no log. */
function claimsOf(code) {
  const lines = code.split('\n');
  const claims = new Map();
  const strays = new Set(lines.flatMap((text, index) => (/\/\/ →/.test(text) ? index + 1 : [])));
  for (const { callEnd } of logsOf(code)) {
    const line = lineAt(code, callEnd);
    const comment = /^.*?\/\/ (.*)/.exec(code.slice(callEnd))?.[1];
    if (comment !== undefined) {
      claims.set(line, comment === NOTHING ? [] : [comment]);
      continue;
    }
    const listed = [];
    for (let next = line + 1; LISTED.test(lines[next - 1] ?? ''); next++) {
      listed.push(LISTED.exec(lines[next - 1])[1] ?? '');
      strays.delete(next);
    }
    if (listed.length) claims.set(line, listed);
  }
  return { claims, strays };
}

/** A sentence for each way in which `printed`, a list of `{ line, text }`, belies the sample. */
export function wrongOutputs({ code, output }, printed) {
  const { claims, strays } = claimsOf(code);
  const faults = [...strays].map((line) => `line ${line} shows an output, but follows no log`);
  function compare(where, shown, logged) {
    const lines = logged.flatMap(({ text }) => text.split('\n'));
    const [said, got] = [JSON.stringify(shown), JSON.stringify(lines)];
    if (said !== got) faults.push(`${where} shows ${said}, but prints ${got}`);
  }
  for (const [line, shown] of claims) {
    const logged = printed.filter((entry) => entry.line === line);
    compare(`line ${line}`, shown, logged);
  }
  if (output !== undefined) {
    const logged = printed.filter(({ line }) => !claims.has(line));
    compare('the text block', output.split('\n'), logged);
  }
  return faults;
}
