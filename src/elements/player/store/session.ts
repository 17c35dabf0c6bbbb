import { PlainReading } from '../../../engine/plain-reading.js';
import { showText } from '../../../engine/text.js';
import type { LoadedStory } from '../../../files/loaded-story.js';
import { nameKey } from '../../../model/names.js';
import { SAVE_VERSION } from '../../../model/state.js';
import type { Step } from '../../../model/step.js';
import type { Story } from '../../../model/story.js';
import type { Wording } from '../../../model/words.js';
import type { SavedReading } from '../../../reader/progress.js';
import { Tempo } from '../../../stage/tempo.js';
import type { Playback } from './playback.js';

/** One loaded story in one player, through all its readings. */
export class Session {
  readonly story: Story;
  readonly tempo = new Tempo();
  /** A story with features needs the whole engine, which comes with their views. */
  Engine = PlainReading;
  wording: Wording = {};
  /** The language that the story's text is in. */
  language: string;
  playback?: Playback;
  readingId = '';
  hasBuiltInCover?: boolean;
  /** The language of one of a step's texts. With a translation or a feature it may vary, and their loader says how. */
  languageOf: (text: string, step: Step) => string = () => this.language;

  constructor(readonly loaded: LoadedStory) {
    this.story = loaded.story;
    this.language = loaded.story.language ?? 'es';
  }

  get ids(): { storyId: string; readingId: string } {
    return { storyId: this.loaded.id, readingId: this.readingId };
  }

  /** Its own language first, then its translations'. */
  get languages(): string[] {
    const { language = 'es', translations } = this.story;
    return [...new Set([language, ...translations.map((translation) => translation.language)])];
  }

  /** It shares the reading's own data, so copy it before handing it out. */
  get saved(): SavedReading | undefined {
    const { checkpoints, reached, firstTries } = this.playback?.reading ?? {};
    return (
      checkpoints && {
        version: SAVE_VERSION,
        ...this.ids,
        checkpoints,
        reached,
        ...(firstTries?.length && { firstTries }),
      }
    );
  }

  /** An author's text as the reader sees it. */
  text = (original: string): string =>
    this.playback?.reading.text(original) ?? showText(original, this.story, this.wording).text;

  /** The author's description of a file or an actor. */
  describe = (name: string): string | undefined => {
    const { descriptions } = this.story;
    const description =
      descriptions.get(nameKey(name)) ?? descriptions.get(nameKey(this.loaded.pictures.nameFor(name)));
    return description && this.text(description);
  };
}
