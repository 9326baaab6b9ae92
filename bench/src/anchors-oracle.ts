import { parse } from '@babel/parser';

// A second opinion on whether a symbol changed, from Babel's syntax tree. It shares no code or
// grammar with the product.

type Statement = ReturnType<typeof parse>['program']['body'][number];

/** What Babel records about how the code was written down, rather than what it says. */
const LAYOUT = /^(start|end|loc|range|extra|\w+Comments)$/;

export const isScript = (path: string): boolean => /\.[cm]?[jt]sx?$/.test(path);

/** Babel drops the parentheses around an expression, but keeps those around a type. */
const unwrapped = (node: { type?: string; typeAnnotation?: object } | null | undefined): unknown =>
  node?.type === 'TSParenthesizedType' ? unwrapped(node.typeAnnotation) : node;

const spelled = (node: unknown): string =>
  JSON.stringify(node, (key, value) => (LAYOUT.test(key) ? undefined : unwrapped(value)));

function* declared(statement: Statement): Generator<[name: string, node: unknown]> {
  switch (statement.type) {
    case 'VariableDeclaration':
      for (const declarator of statement.declarations)
        if (declarator.id.type === 'Identifier')
          yield [declarator.id.name, [statement.kind, declarator]];
      return;
    case 'ClassDeclaration':
      for (const member of statement.body.body)
        if (statement.id && 'key' in member && member.key.type === 'Identifier')
          if (!('computed' in member && member.computed))
            yield [`${statement.id.name}.${member.key.name}`, member];
      if (statement.id) yield [statement.id.name, statement];
      return;
    case 'FunctionDeclaration':
    case 'TSDeclareFunction':
    case 'TSInterfaceDeclaration':
    case 'TSTypeAliasDeclaration':
    case 'TSEnumDeclaration':
      if (statement.id) yield [statement.id.name, statement];
  }
}

/** Each top-level declaration and class member, by name. Undefined if Babel cannot read the file. */
export function symbolsByBabel(path: string, text: string): Map<string, string> | undefined {
  let statements: Statement[];
  try {
    statements = parse(text, {
      sourceType: 'module',
      errorRecovery: true,
      plugins: ['typescript', 'decorators', ...(/\.[cm]?ts$/.test(path) ? [] : ['jsx' as const])],
    }).program.body;
  } catch {
    return undefined;
  }
  const symbols = new Map<string, string>();
  for (const statement of statements) {
    const exported =
      statement.type === 'ExportNamedDeclaration' || statement.type === 'ExportDefaultDeclaration';
    const inner = exported ? statement.declaration : statement;
    for (const [name, node] of inner ? declared(inner as Statement) : []) {
      const prefix = exported && !name.includes('.') ? 'export' : '';
      symbols.set(name, (symbols.get(name) ?? '') + prefix + spelled(node));
    }
  }
  return symbols;
}
