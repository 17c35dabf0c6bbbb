import type { PropertyDeclaration, PropertyDeclarations } from 'lit';
import { copy } from '../../engine/plain-reading.js';
import type { StoryRequest } from '../../files/loaded-story.js';
import { inlineGuion, inlineHolder, whenParsed } from '../../files/inline.js';
import type { Chosen } from '../../reader/hub.js';
import type { SavedReading } from '../../reader/progress.js';
import type { Ratings } from '../../reader/ratings.js';
import { stageStyles } from '../../stage/styles.js';
import { CuentoElement } from '../cuento-element.js';
import { defineAction, defineLanguage } from '../page-extensions.js';
import { theme } from '../theme.js';
import { Assembly } from './assembly.js';
import { optionFor, start, startAnew } from './requests.js';
import type { PlayerStatus } from './store/state.js';
import { frame } from './views/frame.js';
import { layoutStyles } from './views/layout-styles.js';
import { questionStyles } from './views/question.js';
import { wordStyles } from './views/word-styles.js';

export type { PlayerStatus };

/** With another of these it is another story, or another reader's. */
const SOURCES: unknown[] = ['src', 'guion', 'base', 'storyId', 'files', 'storage'];

/**
 * Acts out one story, and asks the reader what happens next.
 *
 * @tag cuento-player
 * @attr {string} lang - Language of the controls, and of the story if it has that translation.
 * @attr {'light' | 'dark'} theme - Overrides the system's colour scheme.
 * @attr {string} hand-in - The workshop's page, which a hand-in's link opens. `none` offers no hand-in.
 * @slot - An inline guion, in a `<script type="text/plain">` or a `<pre>`, or what shows until the element loads.
 * @slot poster - A picture for the stage, until the story's own has come.
 *
 * @fires cuento-load - The story is ready.
 * @fires cuento-step - A step starts.
 * @fires cuento-choice - The reader took an option.
 * @fires cuento-answer - The reader answered one of the author's questions: what, whether it was right, and how fast.
 * @fires cuento-end - The story ended.
 * @fires cuento-rating - The reader gave stars. Cancel it to keep the vote out of this browser.
 * @fires cuento-rating-change - The reader changed those stars. Cancel it to keep the change out of this browser.
 * @fires cuento-settings-change - The reader changed a setting.
 * @fires cuento-warning - The guion has lines that could not be understood.
 * @fires cuento-error - The story cannot open or go on, or `restore` refused a save.
 *
 * @csspart frame - The whole player.
 * @csspart stage - The picture.
 * @csspart background - The scene's image.
 * @csspart actor - An actor's image.
 * @csspart panel - What holds lines and cards, over the stage, below it or beside it.
 * @csspart bubble - Speech or a thought.
 * @csspart speaker - The name in a bubble.
 * @csspart narration - A line of narration.
 * @csspart captions - Words for sounds.
 * @csspart notice - Why a saved reading did not come back where it was.
 * @csspart question - A decision.
 * @csspart option - One of its buttons.
 * @csspart cover - The card before the story.
 * @csspart title - The title on it.
 * @csspart ending - The card after the story.
 * @csspart star - A button that rates.
 * @csspart rating - The mean of the votes.
 * @csspart error - The card that says what went wrong.
 * @csspart progress - The loading bar.
 * @csspart button - A button on a card.
 * @csspart primary - The main one.
 * @csspart hand-in - The one that hands in a scored story's answers.
 * @csspart controls - The bar.
 * @csspart control - One of its buttons.
 * @csspart sheet - A dialog, such as the settings.
 * @csspart points - The score so far.
 * @csspart score - The score on the last card.
 * @csspart reward - Objects just given.
 * @csspart party - The fighters' state in the bag.
 * @csspart bag - The open bag.
 * @csspart battle - A battle on the stage.
 * @csspart thing - Something to act on in a place.
 * @csspart compass - The ways out of a place.
 * @csspart chart - The map of the places visited.
 * @csspart class-badge - While reading in class, the button on the stage that opens the class's dialog.
 * @csspart class-code - The code in that dialog.
 *
 * @cssprop --cuento-font - The typeface.
 * @cssprop --cuento-font-size - The size that all others follow.
 * @cssprop --cuento-max-height - The most that it takes of the page, where the page sets no height. By default, the window.
 * @cssprop --cuento-background - Cards and the bar.
 * @cssprop --cuento-text - Text on them.
 * @cssprop --cuento-muted - Lesser text.
 * @cssprop --cuento-surface - Plain buttons.
 * @cssprop --cuento-border - Outlines.
 * @cssprop --cuento-accent - Main buttons.
 * @cssprop --cuento-accent-text - Text on them.
 * @cssprop --cuento-focus - The focus ring.
 * @cssprop --cuento-radius - Corners.
 * @cssprop --cuento-star - A lit star.
 * @cssprop --cuento-stage - The stage where it has no picture.
 * @cssprop --cuento-paused - The filter that dims a paused stage, or `none`.
 * @cssprop --cuento-bubble - A bubble.
 * @cssprop --cuento-bubble-text - Its text and outline.
 * @cssprop --cuento-speaker - The name in it.
 * @cssprop --cuento-narration - Narration's background.
 * @cssprop --cuento-narration-text - Its text.
 * @cssprop --cuento-narration-font - Its typeface.
 * @cssprop --cuento-option - An option.
 * @cssprop --cuento-option-text - Its text.
 */
export class CuentoPlayer extends CuentoElement {
  static override styles = [theme, stageStyles, layoutStyles, wordStyles, questionStyles];

  static override properties: PropertyDeclarations = {
    src: {},
    base: {},
    storyId: { attribute: 'story-id' },
    autoplay: { type: Boolean },
    loading: {},
    seed: {},
    ratings: { type: Object },
    ratingsUrl: { attribute: 'ratings-url' },
    server: {},
    guion: { attribute: false },
    files: { attribute: false },
  };

  /** Adds an action of the page's own. For pages that load a script and so have no import. */
  static defineAction = defineAction;
  /** Adds a language for the controls. */
  static defineLanguage = defineLanguage;

  /** URL of a guion or a zip. */
  src?: string;
  /** Folder of the story's files, where it is not beside the guion. */
  base?: string;
  /** Overrides the story's id. */
  storyId?: string;
  /** Starts without the cover, from the reader's save if there is one. */
  autoplay?: boolean;
  /** `lazy`, the default, fetches pictures only near the viewport. */
  loading?: 'lazy' | 'eager';
  /** Makes everything random repeatable. */
  seed?: string | number;
  /** The host's figures, shown in place of this browser's. */
  ratings?: Ratings;
  /** A `/cuento/v1/ratings` route to send votes to, and to take figures from. */
  ratingsUrl?: string;
  /** The address of a `cuento-server`, which offers to read the story in class. */
  server?: string;
  /** The guion's text itself. It wins over `src`. */
  guion?: string;
  /** The story's files, as URLs by path. No other file is looked for. */
  files?: Map<string, string>;

  /** @internal The story that a library handed over, if it is the one on show. */
  chosen?: Chosen;
  /** @internal */
  readonly player: Assembly = new Assembly(this);

  get status(): PlayerStatus {
    return this.hasUpdated || !this.isConnected || !this.hasOwnStory ? this.player.store.status : 'loading';
  }

  /** @internal */
  get hostRatings(): Ratings | undefined {
    return (
      this.ratings ?? this.chosen?.ratings() ?? this.hub.ratingsClients.get(this.ratingsAddress)?.figures
    );
  }

  /** @internal */
  get ratingsAddress(): string | undefined {
    return this.ratingsUrl ?? this.chosen?.ratingsUrl;
  }

  /** @internal A library drives such a player only if its `for` names it. */
  get hasOwnStory(): boolean {
    return !!this.src || typeof this.guion === 'string' || !!inlineHolder(this);
  }

  /** @internal Settles when the story asked for is ready or has failed. */
  get opened(): Promise<void> | undefined {
    return this.player.loader.settled;
  }

  /** Starts the story, from the reader's save if there is one, or ends a pause. */
  play(): void {
    const { store, sound } = this.player;
    void this.#whenReady(() => {
      store.pause(false);
      sound.claim();
      if (!store.playback) void start(this.player);
    });
  }

  pause(): void {
    void this.#whenReady(() => this.player.store.pause(true));
  }

  /** Finishes the current line or movement. */
  next(): void {
    this.player.store.playback?.next();
  }

  /** Takes an option, counting from 0. Anything else is ignored. */
  choose(index: number): void {
    this.player.store.answer(index);
  }

  /** Answers a question that wants text, a number or yes or no, or takes an option by its index or its text. */
  answer(value: string | number | boolean): void {
    const { store } = this.player;
    const options = store.step?.options;
    store.answer(options ? optionFor(value, options) : `${value}`);
  }

  /** Goes back to the decision before. */
  async back(): Promise<void> {
    if (this.player.store.playback) await this.player.parts.request('back');
  }

  restart(): void {
    void this.#whenReady(() => startAnew(this.player));
  }

  /** The reading as versioned JSON data, or `null` before it starts. */
  save(): SavedReading | null {
    return copy(this.player.store.session?.saved ?? null);
  }

  /** Goes on from what `save` gave. If it cannot, it changes nothing, fires `cuento-error` and gives false. */
  async restore(saved: unknown): Promise<boolean> {
    await this.#whenReady(() => {});
    return !!this.player.store.session && !!(await this.player.parts.request('restore', saved));
  }

  /** Makes the cover offer "Continuar" from a save that the page keeps itself. */
  offer(saved: SavedReading): void {
    void this.#whenReady(() => this.player.store.update({ offered: saved }));
  }

  /** Loads the story again. */
  reload(): void {
    this.chosen = this.hub.chosen.get(this);
    this.player.loader.open(() => this.#request());
  }

  /** @internal The old story stops at once, even if one of its own listeners asked for another. */
  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, old, options);
    if (!this.hasUpdated || !SOURCES.includes(name) || old === this[name as 'src']) return;
    if (name === 'src' || name === 'guion') this.hub.chosen.delete(this);
    this.reload();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await this.player.parts.loading;
    return super.getUpdateComplete();
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated || this.chosen !== this.hub.chosen.get(this)) this.reload();
  }

  protected override render(): unknown {
    return frame(this.player);
  }

  async #request(): Promise<StoryRequest | undefined> {
    const { src, guion, base, storyId: id, files, chosen } = this;
    const own = { base, id, files };
    if (chosen) return { ...chosen, id: (!this.hasOwnStory && id) || chosen.id };
    if (typeof guion === 'string') return { ...own, text: guion };
    if (src) return { ...own, src };
    await whenParsed(this);
    const holder = inlineHolder(this);
    if (holder) return { ...own, text: await inlineGuion(holder) };
  }

  /** At once if the story is there, so that a touch still counts for sound; otherwise when it has loaded. */
  async #whenReady(action: () => unknown): Promise<void> {
    const { store } = this.player;
    if (this.hasUpdated) this.performUpdate();
    else await this.updateComplete;
    if (!store.session) await this.opened;
    if (store.session) action();
  }
}
