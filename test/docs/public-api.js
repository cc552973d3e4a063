// Reads the public API from the source: each entry point's exports, their members and comments.
import ts from 'typescript';
import tsconfig from '../../tsconfig.json' with { type: 'json' };

const { Alias, Class, Interface, Module, Optional, Value } = ts.SymbolFlags;
const { Override, Private, Protected } = ts.ModifierFlags;

const hasModifier = (node, flags) => (ts.getCombinedModifierFlags(node) & flags) !== 0;

/** The text of a declaration's doc comment, without its stars. */
function commentOf(node) {
  const comment = ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc)?.getText() ?? '';
  return comment
    .slice(3, -2)
    .replaceAll('\r\n', '\n')
    .replace(/^ *\* ?/gm, '')
    .trim();
}

const isPublic = (node) =>
  !node.getSourceFile().isDeclarationFile &&
  !hasModifier(node, Private | Protected) &&
  !ts.isPrivateIdentifier(node.name) &&
  !commentOf(node).includes('@internal');

/** An override with no comment of its own shows that of the method which it overrides. */
const inheritsComment = (node) => hasModifier(node, Override) && !commentOf(node);

/**
 * Gives each public declaration as `{ name, entry, isExport, isValue, isCallable, comments }`, with
 * a comment for each overload. What several entry points export belongs to the first of them.
 */
export function readPublicApi(entryPoints = tsconfig.compilerOptions.paths) {
  const options = { module: ts.ModuleKind.NodeNext, lib: ['lib.es2023.d.ts'], types: [] };
  const program = ts.createProgram(Object.values(entryPoints).flat(), options);
  const checker = program.getTypeChecker();
  const found = new Map();

  function isCallable(symbol) {
    // An optional method is a callback that the game writes, and `~target` is only for the compiler.
    if (symbol.flags & Optional || symbol.name.startsWith('~')) return false;
    const type = checker.getTypeOfSymbol(symbol);
    return type.getCallSignatures().length + type.getConstructSignatures().length > 0;
  }

  function add(symbol, name, entry) {
    // The body of an overloaded function is not among the signatures that a user sees.
    const nodes = symbol.declarations.filter((node, index) => index === 0 || !node.body);
    if (found.has(nodes[0])) return;
    found.set(nodes[0], {
      name,
      entry,
      isExport: !name.includes('.'),
      isValue: (symbol.flags & Value) !== 0,
      isCallable: isCallable(symbol),
      comments: nodes.map(commentOf),
    });
  }

  function addMembers(type, entry) {
    for (const member of type.getProperties()) {
      const node = member.declarations?.[0];
      if (!node || !isPublic(node) || inheritsComment(node)) continue;
      add(member, `${node.parent.name.text}.${member.name}`, entry);
    }
  }

  function addExports(module, entry, prefix = '') {
    for (const exported of checker.getExportsOfModule(module)) {
      const symbol = exported.flags & Alias ? checker.getAliasedSymbol(exported) : exported;
      const name = prefix + exported.name;
      add(symbol, name, entry);
      if (symbol.flags & Module) addExports(symbol, entry, `${name}.`);
      if (symbol.flags & Class) addMembers(checker.getTypeOfSymbol(symbol), entry);
      if (symbol.flags & (Class | Interface)) {
        addMembers(checker.getDeclaredTypeOfSymbol(symbol), entry);
      }
    }
  }

  for (const [entry, [path]] of Object.entries(entryPoints)) {
    addExports(checker.getSymbolAtLocation(program.getSourceFile(path)), entry);
  }
  return [...found.values()];
}
