import { execSync } from 'node:child_process';

// npm runs this when it installs wiki from a git URL, where nothing is built yet. pnpm runs it after
// every install in a checkout, where there is nothing to do.
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  // Building needs no SQLite binary, and npm compiles its own afterwards.
  execSync(
    'npx pnpm install --frozen-lockfile --ignore-scripts --config.confirm-modules-purge=false',
    { stdio: 'inherit' },
  );
  execSync('npx pnpm build', { stdio: 'inherit' });
}
