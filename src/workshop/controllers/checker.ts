import { sceneAt } from '../story/analysis.js';
import type { OpenStory } from '../story/open-story.js';
import { Controller } from './controller.js';

/** A pause in typing this long starts the checker. */
const PAUSE_MS = 300;
/** With more lines than this above it, the first scene is scrolled to the top. */
const SHORT_HEADING = 14;

/** Has the story analysed after each change, and starts the author at its first scene. */
export class Checker extends Controller {
  #timer?: ReturnType<typeof setTimeout>;

  protected override connected(signal: AbortSignal): void {
    addEventListener('online', () => this.#check(this.store.state.story), { signal });
  }

  protected override storeChanged(): void {
    const { story, language } = this.store.state;
    if (this.hasChanged('story', story) && story) void this.store.attempt(() => this.#start(story));
    if (!this.hasChanged('contents', story?.text, story?.files, language)) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(story), story?.isTyping ? PAUSE_MS : 0);
  }

  #check(story?: OpenStory): void {
    if (story) void this.store.attempt(() => story.analysed());
  }

  async #start(story: OpenStory): Promise<void> {
    const line = sceneAt((await story.analysed()).story, 1)?.line ?? 1;
    // A quick author may be writing already.
    if (!story.state.selection.main.head) story.goTo(line, { y: line > SHORT_HEADING ? 'start' : 'nearest' });
  }
}
