// The names that the player still imports.
export { AudioOutput as Speakers } from './audio-output.js';
export type { UnlockedAudio as Unlocked } from './unlock-audio.js';
