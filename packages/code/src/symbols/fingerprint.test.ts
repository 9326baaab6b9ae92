import { describe, expect, test } from 'vitest';
import { fingerprintSource } from './index.ts';

async function prints(extension, text) {
  const { file, symbols } = await fingerprintSource(`a.${extension}`, text);
  const symbol = symbols.find(({ name }) => /(^|\.)f$/i.test(name));
  expect(symbol).toBeDefined();
  return { file, symbol: symbol.fingerprint };
}

describe('formatting changes neither fingerprint', () => {
  test.each([
    [
      'ts',
      'function f(a,b){return a+b}',
      '\uFEFF/** Adds. */\r\nfunction f(\r\n  a, // one\r\n  b,\r\n) {\r\n  return (a + b);\r\n}\r\n',
    ],
    [
      'ts',
      `const f = a => ['it\\'s', {'k': 0XAB}, new X]`,
      `const f = (a) => ["it's", { k: 0xab, }, new X()];`,
    ],
    [
      'ts',
      'interface f { <T>(a: T): A<T>; <T>(): B }',
      'interface f {\n  <T>(a: T): A<T>\n  // Or.\n  <T>(): B\n}',
    ],
    ['ts', 'const f = (a,) => 1', 'const f = a => 1'],
    ['ts', 'type f = {a: 1, b: 2} | (B)', 'type f =\n  | { a: 1; b: 2; }\n  | B;'],
    ['ts', 'function f() { a(); [1].map(g); }', 'function f() {\n  a()\n  ;[1].map(g)\n}'],
    ['ts', 'class A { f = 1; g() {}; }', 'class A {\n  f = 1\n  g() {}\n}'],
    ['js', 'const f = `a\nb`', 'const f = `a\r\nb`'],
    [
      'tsx',
      `const f = <p a='x'>one two <b/></p>`,
      `const f = (\n  <p a="x">\n    one\n    two{' '}\n    <b />\n    {/* note */}\n  </p>\n)`,
    ],
    [
      'py',
      "def f(a,b):\n  if a: return 'x', b\n",
      'def f(\n    a,\n    b,\n):\n    """Doc."""\n    if (a):  # why\n        return ("x", b)\n',
    ],
    ['py', 'f = a + b', 'f = a + \\\n  b'],
    [
      'go',
      'package p\nfunc f() { a(1); b() }',
      'package p\n\n// Doc.\nfunc f() {\n\ta(\n\t\t1,\n\t)\n\tb()\n}\n',
    ],
    [
      'rs',
      'fn f(a:u8){match a{1=>{},_=>vec![b]}}',
      '/// Doc.\nfn f(\n  a: u8,\n) {\n  match a {\n    1 => {}\n    _ => vec![b,],\n  }\n}',
    ],
    ['java', 'class A{int[] f={1,2};}', 'class A {\n  /** Doc. */\n  int[] f = { 1, 2, };\n}'],
    [
      'cs',
      'class A{void F(){G();}}',
      'class A\n{\n#region x\n  void F()\n  {\n    G(); // c\n  }\n#endregion\n}',
    ],
    ['c', '#define f(a) a+1\n', '#define f(a) \\\n  a + 1 // c\n'],
    ['cpp', 'int* f(){return 0;}', 'int *f()\n{\n  /* c */ return 0;\n}'],
    ['rb', "def f; if a then 'x' end; end", '# Doc.\ndef f\n  if a\n    "x"\n  end\nend'],
    [
      'php',
      "<?php function f(){return ['x'];}",
      '<?php\n// c\nfunction f()\n{\n    return ["x",];\n}',
    ],
  ])('%s: %j', async (extension, before, after) => {
    expect(await prints(extension, after)).toEqual(await prints(extension, before));
  });
});

describe('a real change changes both', () => {
  test.each([
    ['ts', 'const f = 1', 'export const f = 1'],
    ['ts', 'const f = 1', 'let f = 1'],
    ['ts', 'const f = (a + b) * c', 'const f = a + b * c'],
    ['ts', 'const f = (a?.b).c', 'const f = a?.b.c'],
    ['ts', "const f = 'a b'", "const f = 'a  b'"],
    ['ts', "const f = 'a'", 'const f = a'],
    ['ts', "const f = '// a'", "const f = '// b'"],
    ['ts', 'const f = `a `', 'const f = `a`'],
    ['ts', 'const f = ` `', 'const f = `  `'],
    ['ts', 'const f = / /', 'const f = /  /'],
    ['ts', 'const f = [a,,]', 'const f = [a,]'],
    ['ts', 'function f() { return a }', 'function f() { return\na }'],
    ['ts', 'function f() { for (a;;) {} }', 'function f() { for (;a;) {} }'],
    ['ts', 'function f() { if (a); b() }', 'function f() { if (a) b() }'],
    ['ts', 'class A { @a f() {} }', 'class A { @b f() {} }'],
    ['ts', '@a export class F {}', '@b export class F {}'],
    ['ts', 'function f(a: 1): void\nfunction f(a) {}', 'function f(a: 2): void\nfunction f(a) {}'],
    ['tsx', 'const f = <p><a/> <b/></p>', 'const f = <p><a/><b/></p>'],
    ['tsx', 'const f = <p>&lt;</p>', 'const f = <p>&gt;</p>'],
    ['py', 'def f():\n  if a:\n    b()\n    c()', 'def f():\n  if a:\n    b()\n  c()'],
    [
      'py',
      'def f():\n  for a in b:\n    if c: d()\n    else: e()',
      'def f():\n  for a in b:\n    if c: d()\n  else: e()',
    ],
    ['py', '@a\ndef f(): pass', 'def f(): pass'],
    ['py', 'f = (a,)', 'f = (a)'],
    ['py', 'f = a[1,]', 'f = a[1]'],
    ['py', "f = 'a\\nb'", "f = 'c\\nb'"],
    ['py', "f = '{a}'", "f = f'{a}'"],
    ['go', 'package p\nconst (\na = iota\nf\n)', 'package p\nconst (\na = iota\nb\nf\n)'],
    ['go', 'package p\nconst (\na = iota\nb\nf\n)', 'package p\nconst (\na = iota + 1\nb\nf\n)'],
    ['go', 'package p\n//go:embed a\nvar f string', 'package p\n//go:embed b\nvar f string'],
    ['rs', 'fn f() { a }', 'fn f() { a; }'],
    ['rs', '#[cfg(a)]\n/// Doc.\nfn f() {}', '#[cfg(b)]\n/// Doc.\nfn f() {}'],
    ['rs', 'type F = (u8,);', 'type F = (u8);'],
    ['rs', 'struct F; impl F { fn a() {} }', 'struct F; impl F { fn b() {} }'],
    ['java', 'class A { @X int f; }', 'class A { int f; }'],
    ['cs', 'class A { [X] void F() {} }', 'class A { [Y] void F() {} }'],
    ['cpp', 'class A { public: void f(); };', 'class A { private: void f(); };'],
    [
      'cpp',
      'struct A { int f(); }; int A::f() { return 1; }',
      'struct A { int f(); }; int A::f() { return 2; }',
    ],
    ['c', '#define f(a) a\n', '#define f (a) a\n'],
    ['rb', "F = '#{a}'", 'F = "#{a}"'],
    ['rb', 'F = <<~T\n  one\nT\n', 'F = <<~T\n  two\nT\n'],
    ['rb', 'def f\n  a b\nend', 'def f\n  a\n  b\nend'],
    ['php', "<?php function f() { return '$a'; }", '<?php function f() { return "$a"; }'],
  ])('%s: %j to %j', async (extension, before, after) => {
    const [old, changed] = [await prints(extension, before), await prints(extension, after)];
    expect(changed.symbol).not.toBe(old.symbol);
    expect(changed.file).not.toBe(old.file);
  });
});

test('a change to a neighbour leaves a symbol alone', async () => {
  const old = await prints('ts', 'export const a = 1, f = 2, b = 3');
  const changed = await prints('ts', 'export const a = 0, f = 2');
  expect(changed.symbol).toBe(old.symbol);
  expect(changed.file).not.toBe(old.file);
});

test('only the nameless fingerprint survives a rename', async () => {
  const [old] = (await fingerprintSource('a.ts', 'function a(n) { return a(n - 1) }')).symbols;
  const [renamed] = (await fingerprintSource('b.ts', 'function b(n) { return b(n - 1) }')).symbols;
  expect(renamed.namelessFingerprint).toBe(old.namelessFingerprint);
  expect(renamed.fingerprint).not.toBe(old.fingerprint);
});

test('a file without a grammar is hashed as text, whatever its BOM and line ends', async () => {
  const file = async (text) => (await fingerprintSource('a.yaml', text)).file;
  expect(await file('\uFEFFa:\r\n  b: 1\r\n')).toBe(await file('a:\n  b: 1'));
  expect(await file('a:\nb: 1')).not.toBe(await file('a:\n  b: 1'));
});

test('code nested deeper than the call stack is fingerprinted', async () => {
  const sum = (last) => `const f = ${'1 + '.repeat(30_000)}${last}`;
  expect(await prints('js', sum(1))).not.toEqual(await prints('js', sum(2)));
  const nest = (last) => `${'namespace f {'.repeat(5000)}${last}${'}'.repeat(5000)}`;
  expect(await prints('ts', nest(1))).not.toEqual(await prints('ts', nest(2)));
});
