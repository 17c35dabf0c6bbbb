import { defineElements } from './elements/define.js';

// Keeps that module's `HTMLElementTagNameMap` in the published types.
export type {} from './elements/define.js';
export type { CuentoEventDetails, CuentoEventMap, LibraryStory } from './elements/events.js';
export { CuentoLibrary } from './elements/library/cuento-library.js';
export { defineAction, defineLanguage, type ActionDefinition } from './elements/page-extensions.js';
export { CuentoPlayer, type PlayerStatus } from './elements/player/cuento-player.js';
export { CuentoSettings } from './elements/settings/cuento-settings.js';
export { CuentoWords } from './elements/words/cuento-words.js';
export type { ControlWords } from './i18n/es.js';
export type { Diagnostic } from './model/diagnostic.js';
export type { Step } from './model/step.js';
export type { SavedReading } from './reader/progress.js';
export type { Ratings } from './reader/ratings.js';
export type { Settings } from './reader/settings.js';
export type { Cue } from './stage/moves/move.js';

defineElements();
