import { nothing } from 'lit';
import { Reading } from '../../../engine/reading.js';
import { FEATURES } from '../../../features/table.js';
import { sceneBackground } from '../../../files/picture.js';
import { featuresOf } from '../../../model/feature.js';
import type { Step } from '../../../model/step.js';
import { fillIn } from '../../../model/words.js';
import type { FeatureView, ViewContext } from '../../../stage/feature-view.js';
import { animatorFor } from '../../../stage/animate.js';
import { loadLateFeatures } from '../late-features.js';
import type { Part, Player } from '../player.js';
import { isAccidental } from '../requests.js';
import type { Session } from '../store/session.js';

function contextOf(player: Player, step: Step): ViewContext {
  const { host, store, sound } = player;
  const stage = player.stage!;
  const { story, playback, wording, text } = store.session!;
  return {
    story,
    state: playback!.reading.state,
    firstTries: playback!.reading.firstTries,
    step,
    root: host.shadowRoot!,
    calm: host.calm,
    language: host.language,
    guarded: !!store.state.guarded,
    text,
    word: (key, ...values) => host.word(key, ...values) || fillIn(wording.words?.[key] ?? '', values),
    picture: (name) => stage.picture(name)?.src,
    background() {
      const { background, scene } = playback!.reading.state;
      return stage.picture(background ?? sceneBackground(scene))?.src;
    },
    figure: (key) => stage.stage.figures.get(key),
    isSpoken: (option) => store.state.spokenWord?.phrase === option + 1,
    answer(value, { event, data } = {}) {
      // Nobody types an answer by accident.
      if ((typeof value === 'string' && value) || !isAccidental(player, event)) store.answer(value, data);
    },
    move: (data) => (playback!.reading as Reading).move(data),
    animate: animatorFor(stage),
    audio: () => (sound.audible ? sound.unlocked?.context : undefined),
    announce: (announcement) => store.update({ announcement }),
    openSheet: (sheet) => store.update({ sheet }),
    update: () => host.requestUpdate(),
  };
}

/** Loads the views of the features that the story on show uses, and gives each its places in the player. */
export class FeatureViews implements Part {
  readonly #player: Player;
  #views: FeatureView[] = [];
  #shown?: Step;
  /** The session whose late features are here or on their way. */
  #hasLate?: Session;

  readonly views: Part['views'] = {
    stage: () => this.#each((view, context) => view.stage?.(context)),
    answers: () =>
      this.#each((view, context) => view.answers?.(context))
        .filter((own) => own && own !== nothing)
        .pop(),
    'bar-middle': () => this.#each((view, context) => view.tools?.(context)),
    'ending-facts': () => this.#each((view, context) => view.ending?.(context)),
  };

  constructor(player: Player) {
    this.#player = player;
    player.store.on('close', () => {
      this.hostDisconnected();
      this.#views = [];
      this.#hasLate = undefined;
    });
    player.store.on('show', ({ session, step }) => {
      if (step.text ?? step.question) void this.#loadLate(session);
    });
  }

  async prepare(session: Session): Promise<void> {
    const { store } = this.#player;
    const rows = FEATURES.filter(({ name }) =>
      session.story.features.some((feature) => feature.name === name),
    );
    const drawn = rows.filter(({ name, view }) => view && !rows.some(({ draws }) => draws === name));
    const modules = await Promise.all(drawn.map(({ view }) => view!()));
    if (session !== store.state.session) return;
    session.Engine = Reading;
    this.#add(modules);
  }

  #add(modules: { createView(): FeatureView }[]): void {
    this.#views.push(...modules.map(({ createView }) => createView()));
    for (const { styles } of this.#views) this.#player.host.addStyles(styles);
  }

  /** A failure is told only to a reader who is waiting for them. */
  async #loadLate(session: Session): Promise<void> {
    const { host, store } = this.#player;
    if (this.#hasLate === session || !featuresOf(session.story).some(({ late }) => late)) return;
    this.#hasLate = session;
    try {
      const modules = await loadLateFeatures(session.story);
      if (session !== store.session) return;
      this.#add(modules);
      store.setOutage('late-features');
      if (store.step?.awaitsRules) store.playback!.next();
      host.requestUpdate();
    } catch (error) {
      if (session !== store.session) return;
      this.#hasLate = undefined;
      const key = store.step?.awaitsRules && 'download-failed';
      store.setOutage('late-features', { key, error, retry: () => this.#loadLate(session) });
    }
  }

  key(event: KeyboardEvent): boolean {
    if (this.#player.store.state.sheet || (event.target as Element).closest('input,select')) return false;
    return this.#each((view, context) => view.key?.(event, context)).some(Boolean);
  }

  hostUpdate(): void {
    this.#player.store.update({
      panel: this.#each((view, context) => view.panel?.(context)).find(Boolean),
      tall: this.#views.some((view) => view.tall),
    });
  }

  hostUpdated(): void {
    const { step } = this.#player.store;
    const isNew = step !== this.#shown;
    this.#shown = step;
    this.#each((view, context) => {
      if (isNew) view.shown?.(context);
      view.updated?.(context);
    });
  }

  hostDisconnected(): void {
    for (const view of this.#views) view.stop?.();
  }

  /** What each view gives, if a step is on show. */
  #each<Result>(ask: (view: FeatureView, context: ViewContext) => Result): Result[] {
    const { step } = this.#player.store;
    return step ? this.#views.map((view) => ask(view, contextOf(this.#player, step))) : [];
  }
}
