import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repositoryWikiOperations } from '@wiki/code/repository-wiki/api';
import { operations } from '@wiki/core/api';
import { temporaryFolder, temporaryWiki } from '@wiki/core/testing';
import { memoryExtension } from '@wiki/memory';
import { addCheckout } from '@wiki/memory/workspace';
import { expect, test } from 'vitest';
import { readSettings } from '../settings.ts';
import { anchors } from './anchors.ts';
import { repositoryWiki } from './repository-wiki.ts';

function checkoutNamedShop() {
  const cwd = join(temporaryFolder(), 'shop');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'cart.ts'), 'export function total() {}\n');
  execFileSync('git', ['init', '--quiet'], { cwd });
  execFileSync('git', ['add', '.'], { cwd });
  return cwd;
}

test('a registered repository is read by name or origin, with its active decisions', async () => {
  const settings = readSettings({ data: temporaryFolder() }, { WIKI_REMOTE_SOURCES: 'off' });
  const wiki = await temporaryWiki({
    extensions: [
      memoryExtension(),
      ...(await anchors(settings)),
      ...(await repositoryWiki(settings)),
    ],
  });
  const cwd = checkoutNamedShop();
  execFileSync('git', ['remote', 'add', 'origin', 'git@github.com:acme/shop.git'], { cwd });
  await addCheckout(wiki, cwd);
  for (const status of ['active', 'superseded']) {
    const content = `---\ntype: decision\nstatus: ${status}\nanchors: [cart.ts#total]\n---\n# Is ${status}\n`;
    await wiki.call(operations.createPage, { path: `repos/shop/decisions/${status}`, content });
  }
  const read = (actor, repo_url) =>
    wiki
      .as(actor)
      .call(repositoryWikiOperations.readWikiContents, { repo_url, section_title: 'cart.ts' });

  for (const name of ['shop', 'acme/shop']) {
    const { data } = await read({ via: 'rest' }, name);
    expect(data).toContain('**Is active** (page `repos/shop/decisions/active@1`)');
    expect(data).not.toContain('superseded');
  }
  expect((await read({ via: 'rest', scope: 'docs' }, 'shop')).code).toBe('VALIDATION');
  const outside = await read({ via: 'rest', scope: 'docs' }, 'acme/shop');
  expect(outside.message).toContain('This token cannot ask about that repository');
  expect((await read({ directory: checkoutNamedShop() }, '.')).data).not.toContain('Is active');
});
