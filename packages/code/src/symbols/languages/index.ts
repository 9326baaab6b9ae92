import { posix } from 'node:path';
import type { Language } from '../language.ts';
import { cpp } from './cpp.ts';
import { csharp } from './csharp.ts';
import { go } from './go.ts';
import { java } from './java.ts';
import { javascriptLanguages } from './javascript.ts';
import { php } from './php.ts';
import { python } from './python.ts';
import { ruby } from './ruby.ts';
import { rust } from './rust.ts';

const LANGUAGES = [...javascriptLanguages, python, go, rust, java, csharp, cpp, ruby, php];

export function languageOf(path: string): Language | undefined {
  const extension = posix.extname(path).slice(1).toLowerCase();
  return LANGUAGES.find((language) => language.extensions.includes(extension));
}
