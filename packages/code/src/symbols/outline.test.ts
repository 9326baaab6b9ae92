import { expect, test } from 'vitest';
import { outlineSource } from './index.ts';

/** Each symbol as `kind name`, with a `-` before the name when it is not exported. */
async function outline(path, text) {
  const { symbols, imports } = await outlineSource(path, text);
  return {
    symbols: symbols
      .map(({ kind, name, exported }) => `${kind} ${exported ? '' : '-'}${name}`)
      .join(', '),
    imports: imports.map(({ specifier }) => specifier).join(' '),
  };
}

test.each([
  [
    'a.ts',
    `import a from './a'; export * from "./b"; const lazy = () => import('./c') // import('./no')
     export class A { @dec run() {} #hidden = 1; private p() {} handler = () => 1 }
     export interface A { extra(): void }
     export function f(a: string): void
     export function f(a: unknown) {}
     export const g = async (x) => x, { h, i: j } = o
     namespace N { export type T = 1 }
     const api = { get() {}, put: () => 1, size: 3 } satisfies Api
     export { api }
     export default function () {}`,
    'function -lazy, class A, method A.run, field -A.#hidden, method -A.p, method A.handler, method A.extra, function f, function g, constant h, constant j, module -N, type N.T, constant api, method api.get, method api.put, function default',
    './a ./b ./c',
  ],
  ['a.tsx', 'export const View = () => <b>hi</b>', 'function View', ''],
  [
    'a.cjs',
    `const fs = require('fs'); function A() {} A.prototype.run = function () {}; exports.b = 1`,
    'constant -fs, function -A, method A.run, constant b',
    'fs',
  ],
  [
    'a.py',
    'import os.path as p\nfrom ..m import (a, b)\nfrom . import c\nLIMIT = 1\n@dec\nclass A:\n  x: int = 1\n  def run(self):\n    def inner(): pass\nif X:\n  def _f(): pass\n',
    'constant LIMIT, class A, field A.x, method A.run, function -_f',
    'os.path ..m.a ..m.b .c',
  ],
  [
    'a.go',
    'package p\nimport ("fmt"; x "a/b")\ntype T[K any] struct{ X, y int }\nfunc (t *T[K]) Run() {}\nfunc f() {}\nconst (\nA = iota\nB\n)\nvar (\nv = 1\n)\ntype I interface{ M() }',
    'struct T, field T.X, field -T.y, method T.Run, function -f, constant A, constant B, variable -v, interface I, method I.M',
    'fmt a/b',
  ],
  [
    'a.rs',
    'use crate::a::{b, c::d as e}; mod m;\nimpl<T> S<T> { pub fn new() {} fn p() {} }\npub struct S<T>(T);\nimpl Tr for S<u8> { fn go() {} }\nmod n { pub fn f() {} }',
    'module -m, struct S, method S.new, method -S.p, method S.go, module -n, function n.f',
    'crate::a::b crate::a::c::d self::m',
  ],
  [
    'A.java',
    'package p; import a.b.C; public class A { private int x, y; public A() {} public void f() {} public void f(int a) {} enum E { ONE; void g() {} } }',
    'class A, field -A.x, field -A.y, method A.A, method A.f, enum -A.E, constant A.E.ONE, method -A.E.g',
    'a.b.C',
  ],
  [
    'A.cs',
    'using X.Y; namespace N { public class A { int x; public int P { get; } public void F() {} public static A operator +(A a, A b) => a; } }',
    'class A, field -A.x, field A.P, method A.F, method A.operator+',
    'X.Y',
  ],
  [
    'a.cpp',
    '#include "a.h"\n#define MAX 3\nnamespace n { template<class T> class A { int x; public: int *f(); ~A(); }; template<class T> int *A<T>::f() { return 0; } }\nvoid B::g() {}\nstatic int (*hook)(int);\ntypedef struct { int a; } S;',
    'macro MAX, class A, field -A.x, method A.f, method A.~A, method B.g, variable -hook, type S',
    'a.h',
  ],
  ['a.h', 'class API_EXPORT A { public: void f(); };', 'class A, method A.f', ''],
  [
    'a.rb',
    "require 'x'\nrequire_relative 'y'\nmodule M\n class A::B\n  N = 1\n  attr_reader :r\n  def self.make; end\n  private def q; end\n  def run?; end\n  private\n  def p; end\n end\nend",
    'module M, class M.A.B, constant M.A.B.N, field M.A.B.r, method M.A.B.make, method -M.A.B.q, method M.A.B.run?, method -M.A.B.p',
    'x ./y',
  ],
  [
    'a.php',
    "<?php namespace N; use A\\{B, C}; require __DIR__.'/d.php'; class K { const X = 1; private $p; public function f() {} } function g() {}",
    'class K, constant K.X, field -K.p, method K.f, function g',
    'A\\B A\\C ./d.php',
  ],
])('finds the symbols and imports of %s', async (path, text, symbols, imports) => {
  expect(await outline(path, text)).toEqual({ symbols, imports });
  expect(await outline(path, `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual({
    symbols,
    imports,
  });
});

test.each([
  [
    'a.ts',
    '/**\n * Adds.\n */\nexport const add = (\n  a: number, // first\n): number => {\n  return a\n}',
    'export const add = (a: number): number',
    4,
    8,
  ],
  [
    'a.py',
    '@cache\ndef add(a,\n        b) -> int:\n    """Adds."""\n    return a',
    'def add(a, b) -> int',
    1,
    5,
  ],
  ['a.go', 'package p\n\nconst (\n\tx = 1 // No.\n\t// Adds.\n\tadd = 2\n)', 'const add = 2', 6, 6],
  [
    'a.rs',
    '//! File.\n/// Adds.\n#[inline]\npub fn add() -> u8 {\n  1\n}',
    'pub fn add() -> u8',
    3,
    6,
  ],
  ['a.rb', 'class A\n  # Adds.\n  def add(a)\n    a\n  end\nend', 'def add(a)', 3, 5],
  ['a.cs', 'class A {\n/// <summary>Adds.</summary>\nint add() => 1;\n}', 'int add()', 3, 3],
])(
  'gives the signature, doc comment and lines in %s',
  async (path, text, signature, start, end) => {
    const { symbols } = await outlineSource(path, text);
    expect(symbols.at(-1)).toMatchObject({ signature, doc: 'Adds.', lines: [{ start, end }] });
  },
);

test('a file is described by its opening comment, but not by a licence or a symbol’s comment', async () => {
  const doc = async (text) => (await outlineSource('a.ts', text)).doc;
  expect(await doc('// Copyright 2020\n\n/** Routing. */\n\nexport const a = 1')).toBe('Routing.');
  expect(await doc('/** The a. */\nexport const a = 1')).toBe('');
});

test('a file in another language has no outline', async () => {
  expect(await outlineSource('schema.sql', 'select 1')).toBeUndefined();
});
