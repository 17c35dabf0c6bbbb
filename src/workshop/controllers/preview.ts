import { nameKey } from '../../model/names.js';
import { momentNow } from '../preview/current-moment.js';
import { handlesFor } from '../preview/handles.js';
import type { Moment } from '../preview/moment.js';
import { slotIn } from '../preview/placing.js';
import { PlayerHost, type PlayerInput } from '../preview/player-host.js';
import { stillOf } from '../preview/still.js';
import type { OpenStory } from '../story/open-story.js';
import { Controller } from './controller.js';

/** Runs the stage's player: held at the cursor's line, or playing while the story is tried. */
export class Preview extends Controller {
  readonly #players = new PlayerHost();
  #held?: { input: PlayerInput; moment: Moment };
  #isHoldDue = false;
  /** One job at a time, so that each finds the player that the last one left. */
  #jobs = Promise.resolve();

  hostUpdated(): void {
    const { store } = this;
    const { story, trying } = store.state;
    if (this.hasChanged('story', story)) {
      this.#players.clear();
      this.root.querySelector('.player-slot')?.append(this.#players.element);
    }
    if (!story) return;
    const isInSight = store.pane === 'stage';
    const isToggled = this.hasChanged('trying', trying, isInSight);
    // While the author types, the stage waits for the checker.
    const hasMoved = story.isAnalysed && this.hasChanged('moment', story.analysis, story.line);
    if (trying && hasMoved) store.update({ trying: undefined });
    else if (trying && isToggled) this.#queue(() => this.#play(trying.from));
    // Out of sight, a story must not go on sounding.
    else if (!isInSight) this.#players.player?.pause();
    else if ((isToggled || hasMoved) && !this.#isHoldDue) {
      this.#isHoldDue = true;
      this.#queue(() => this.#hold());
    }
  }

  #queue(job: () => Promise<void>): void {
    this.#jobs = this.#jobs.then(() => this.store.attempt(job));
  }

  async #play(from: 'scene' | 'start'): Promise<void> {
    const held = this.#held;
    if (held) await this.#players.play(held.input, from === 'scene' ? held.moment.opening : undefined);
    if (!this.store.state.trying) this.#players.player?.pause();
  }

  async #hold(): Promise<void> {
    const { store } = this;
    const { story } = store.state;
    this.#isHoldDue = false;
    if (!story) return;
    const { analysis, playable, moment } = await momentNow(story);
    const { line } = story;
    if (!this.#isOpen(story)) return;
    if (!playable || !moment) {
      const error = analysis.diagnostics.find(({ severity }) => severity === 'error');
      this.#held = undefined;
      this.#players.clear();
      return store.update({
        preview: { line, handles: [], hint: store.say('cannotShow', error?.line ?? 1) },
      });
    }
    const { guion, save } = stillOf(playable, moment);
    const input = { guion, files: story.urls, lang: playable.story.language ?? 'es' };
    await this.#players.hold(input, save, !!analysis.pictures.backgrounds.get(nameKey(moment.scene.name)));
    this.#held = { input, moment };
    // Handles of an older text would put back an actor that has just been moved.
    if (!this.#isOpen(story) || analysis.text !== story.text) return;

    const slot = slotIn(analysis.rawLines[line - 1], playable.story);
    const handles = handlesFor(
      { ...playable, pictures: analysis.pictures },
      moment,
      this.#players.actors,
      { line, slot },
      store.say,
    );
    const advice = slot ? 'pointHint' : handles.length ? 'dragHint' : 'emptyHint';
    const hint = moment.isBattle ? '' : store.say(advice, line);
    store.update({ preview: { line, sceneName: moment.scene.name, handles, hint } });
  }

  #isOpen(story: OpenStory): boolean {
    return story === this.store.state.story && this.#players.element.isConnected;
  }
}
