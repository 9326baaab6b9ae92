export { diagnose } from './doctor.ts';
export { restartServer, serverStatus, stopServer } from './server/background.ts';
export type { Installation } from './setup/installation.ts';
export { agentsSettings } from './setup/installation.ts';
export { setUp, undoSetUp } from './setup/setup.ts';
export type { Step } from './step.ts';
