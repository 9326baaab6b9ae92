import type { OperationName } from '@wiki/rest-api/client';

type Arguments = Record<string, unknown>;

/** The MCP tool for an operation, and any arguments that select it. */
export const TOOLS: Partial<Record<OperationName, [tool: string, fixed?: Arguments]>> = {
  getPage: ['wiki_get_page'],
  getOutline: ['wiki_get_page', { view: 'outline' }],
  getLinks: ['wiki_get_page', { view: 'links' }],
  getBlame: ['wiki_get_page', { view: 'blame' }],
  listPages: ['wiki_list_pages'],
  tree: ['wiki_tree'],
  search: ['wiki_search'],
  createPage: ['wiki_create_page'],
  updatePage: ['wiki_update_page'],
  deletePage: ['wiki_delete_page'],
  restoreRevision: ['wiki_restore_revision'],
  movePage: ['wiki_move_page'],
  listRevisions: ['wiki_list_revisions'],
  diff: ['wiki_diff'],
  listChanges: ['wiki_changes'],
  listAuthors: ['wiki_list_authors'],
  getContext: ['get_today_context'],
  logDecision: ['log_decision'],
  confirmPlan: ['confirm_plan'],
  addRecord: ['add_record'],
  setStatus: ['set_status'],
  setHandoff: ['set_session_handoff'],
  submitReview: ['submit_review'],
  getCodeContext: ['get_code_context'],
  checkAnchors: ['check_anchors'],
  confirmAnchors: ['check_anchors', { confirm: true }],
  listCodeWikiTopics: ['list_code_wiki_topics'],
  readWikiStructure: ['read_wiki_structure'],
  readWikiContents: ['read_wiki_contents'],
  searchCodeWiki: ['search_code_wiki'],
};

/** The command for an operation. `<name>` takes that argument; the others become flags. */
export const COMMANDS: Partial<Record<OperationName, string>> = {
  getPage: 'get <path>',
  getOutline: 'outline <path>',
  getLinks: 'links <path>',
  getBlame: 'blame <path>',
  listBrokenLinks: 'broken-links <prefix>',
  listPages: 'ls <prefix>',
  tree: 'tree <path>',
  search: 'search <query>',
  createPage: 'put <path>',
  updatePage: 'put <path>',
  deletePage: 'rm <path>',
  restoreRevision: 'restore <path>',
  movePage: 'mv <from> <to>',
  listRevisions: 'log <path>',
  diff: 'diff <path>',
  listChanges: 'log',
  listAuthors: 'authors <prefix>',
  verify: 'verify',
  reindex: 'reindex',
  purge: 'purge <path> --yes',
  createToken: 'token create <name>',
  listTokens: 'token list',
  revokeToken: 'token revoke <name>',
  getContext: 'context',
  listRecords: 'records list <type>',
  addRecord: 'records add <type> <title> <content>',
  setStatus: 'records status <path> <status>',
  adoptDecisions: 'records adopt <from>',
  listReviews: 'reviews list',
  submitReview: 'reviews rate <path> <rating>',
  listProposals: 'proposals list',
  getProposal: 'proposals show <path>',
  decideProposal: 'proposals <decision> <path>',
  runUpkeep: 'upkeep',
  checkAnchors: 'check',
  confirmAnchors: 'check <path> --confirm',
  listRepositories: 'repo list',
  removeRepository: 'repo remove <name>',
};

export function commandLine(template: string, given: Arguments) {
  const { content, append, ...input } = given;
  const words = template.split(' ').flatMap((word) => {
    if (!word.startsWith('<')) return word;
    const value = given[word.slice(1, -1)];
    return value === undefined ? [] : String(value);
  });
  const flags = Object.entries({ ...input, append: append !== undefined || undefined })
    .filter(([name, value]) => value !== undefined && !template.includes(`<${name}>`))
    .flatMap(([name, value]) => [
      `--${name.replaceAll('_', '-')}`,
      ...(value === true ? [] : [String(value)]),
    ]);
  return { args: [...words, ...flags], stdin: String(content ?? append ?? '') };
}
