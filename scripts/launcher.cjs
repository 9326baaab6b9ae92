#!/usr/bin/env node
// Each command's executable. Compiling is most of the time that a start takes, and Node 20 keeps no
// compiled code, so the build stores V8's beside each file. Another V8 ignores it and compiles.
const { readFileSync } = require('node:fs');
const Module = require('node:module');
const { Script } = require('node:vm');

const loadOther = Module._extensions['.js'];

Module._extensions['.js'] = (module, filename) => {
  if (module.path !== __dirname) return loadOther(module, filename);
  const source = Module.wrap(readFileSync(filename, 'utf8'));
  const script = new Script(source, { filename, cachedData: readFileSync(`${filename}.v8`) });
  script.runInThisContext()(
    module.exports,
    (id) => module.require(id),
    module,
    filename,
    __dirname,
  );
};

require('./main.js');
