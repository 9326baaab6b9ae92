export { type ClientOptions, withOwnCheckout } from './client/own-checkout.ts';
export { allNotes, noticesFor, treesOf } from './desk.ts';
export { anchorsExtension, notesInStore } from './store/extension.ts';
export type { AnchorOptions } from './store/options.ts';
