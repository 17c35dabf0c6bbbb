import type { CSSResult } from 'lit';
import type { Picture } from '../files/picture.js';
import type { Pictures } from '../files/pictures.js';
import type { Story } from '../model/story.js';
import type { Tempo } from './tempo.js';

/** What the stage needs of the story on show. */
export interface Scenery {
  story: Story;
  /** The reader wants no motion. */
  calm: boolean;
  tempo: Tempo;
  pictures: Pictures;
  /** The loaded picture of that file or actor, `null` if it is missing, or nothing yet. */
  picture(name: string): Picture | null | undefined;
  /** The author's description of a file or an actor, as the reader sees it. */
  describe(name: string): string | undefined;
  text(original: string): string;
  /** Adds the styles of a part of the stage that was loaded late. */
  addStyles(styles: CSSResult): void;
}
