packages:
  - packages/*
  - apps/*
  - bench

engineStrict: true
# .npmrc stops npm from compiling SQLite a second time; pnpm still has to compile it once.
ignoreScripts: false
allowBuilds:
  better-sqlite3: true
  esbuild: true
