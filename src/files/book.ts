// The names that the player still imports.
export { loadStory as openBook } from './loaded-story.js';
export type { LoadedStory as Book, StoryRequest as BookRequest } from './loaded-story.js';
