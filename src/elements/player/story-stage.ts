import type { CSSResult } from 'lit';
import type { Pictures } from '../../files/pictures.js';
import type { Story } from '../../model/story.js';
import type { Scenery } from '../../stage/scenery.js';
import { Stage } from '../../stage/stage.js';
import type { Tempo } from '../../stage/tempo.js';
import type { Venue } from '../../stage/venue.js';
import type { Session } from './store/session.js';

interface Surroundings {
  isCalm(): boolean;
  /** Pictures are fetched only for a player that someone may see. */
  wantsPictures(): boolean;
  addStyles(styles: CSSResult): void;
}

/** A session's stage, with all that drawing and moving on it needs. */
export class StoryStage implements Venue {
  readonly story: Story;
  readonly tempo: Tempo;
  readonly pictures: Pictures;
  readonly stage: Stage;
  readonly #surroundings: Surroundings;

  constructor(
    readonly session: Session,
    surroundings: Surroundings,
  ) {
    this.story = session.story;
    this.tempo = session.tempo;
    this.pictures = session.loaded.pictures;
    this.#surroundings = surroundings;
    this.stage = new Stage(this);
  }

  get calm(): boolean {
    return this.#surroundings.isCalm();
  }

  get wantsPictures(): boolean {
    return this.#surroundings.wantsPictures();
  }

  picture: Scenery['picture'] = (name) => {
    const { pictures } = this;
    const file = pictures.nameFor(name);
    if (this.wantsPictures) void pictures.load(file);
    return pictures.get(file);
  };

  text: Scenery['text'] = (original) => this.session.text(original);

  describe: Scenery['describe'] = (name) => this.session.describe(name);

  addStyles(styles: CSSResult): void {
    this.#surroundings.addStyles(styles);
  }
}
