import { expect, test } from 'vitest';
import { indexFile } from './indexed-file.ts';
import { relateFiles } from './repository.ts';

// The first file is the importer.
test.each([
  [
    'TypeScript aliases and workspaces',
    {
      'apps/web/src/a.ts': "import '@/b'; import '@x/core/api'; import '@x/core'; import 'react'",
      'apps/web/src/b.tsx': '',
      'core/package.json':
        '{"name":"@x/core","exports":{".":"./dist/main.js","./api":{"import":"./src/api/all.ts"}}}',
      'core/src/main.ts': '',
      'core/src/api/all.ts': '',
    },
    ['apps/web/src/b.tsx', 'core/src/api/all.ts', 'core/src/main.ts'],
  ],
  [
    'Python, where a sibling does not shadow the standard library',
    {
      'src/p/a.py': 'import json\nfrom . import b\nfrom p.c import f\nfrom . import VERSION',
      'src/p/__init__.py': '',
      'src/p/json.py': '',
      'src/p/b.py': '',
      'src/p/c/__init__.py': '',
    },
    ['src/p/b.py', 'src/p/c/__init__.py', 'src/p/__init__.py'],
  ],
  [
    'Go',
    {
      'main.go': 'package main\nimport ("fmt"; "example.com/m/db")',
      'go.mod': 'module example.com/m',
      'db/a.go': 'package db',
      'db/a_test.go': 'package db',
    },
    ['db/a.go'],
  ],
  [
    'Rust',
    {
      'src/a/b.rs': 'use std::fmt; use crate::c::Thing; use super::d; mod e;',
      'src/lib.rs': '',
      'src/a/mod.rs': '',
      'src/c.rs': '',
      'src/a/d.rs': '',
      'src/a/b/e.rs': '',
    },
    ['src/c.rs', 'src/a/d.rs', 'src/a/b/e.rs'],
  ],
  ['Rust at the crate’s root', { 'src/main.rs': 'use std::fmt;', 'src/lib.rs': '' }, []],
  [
    'Java',
    {
      'a/A.java': 'package a; import static b.B.f; import java.util.List;',
      'b/B.java': 'package b; class B {}',
      'b/C.java': 'package b; class C {}',
    },
    ['b/B.java'],
  ],
  ['C#', { 'A.cs': 'using N.M; using System;', 'M/B.cs': 'namespace N.M; class B {}' }, ['M/B.cs']],
  [
    'PHP',
    { 'a.php': '<?php use App\\B;', 'src/B.php': '<?php namespace App; class B {}' },
    ['src/B.php'],
  ],
  [
    'C',
    { 'src/a.c': '#include "b.h"\n#include <x/c.h>\n', 'src/b.h': '', 'include/x/c.h': '' },
    ['src/b.h', 'include/x/c.h'],
  ],
  [
    'Ruby',
    {
      'lib/a.rb': "require 'x/b'\nrequire_relative 'c'\nrequire 'json'",
      'lib/x/b.rb': '',
      'lib/c.rb': '',
      'lib/x/json.rb': '',
    },
    ['lib/x/b.rb', 'lib/c.rb'],
  ],
])('resolves imports in %s', async (_name, texts, expected) => {
  const files = await Promise.all(
    Object.entries(texts).map(([path, text]) => indexFile(path, text)),
  );
  const { imports } = relateFiles(files, []).byPath.get(files[0].path);
  expect(imports.map(({ to }) => to.path)).toEqual(expected);
});
