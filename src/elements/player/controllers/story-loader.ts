import { loadStory, type LoadedStory, type StoryRequest } from '../../../files/loaded-story.js';
import { unlessStalled } from '../../../files/patience.js';
import { matchLanguage } from '../../../i18n/languages.js';
import { isError } from '../../../model/diagnostic.js';
import { isStep } from '../../../model/step.js';
import { pageActions } from '../../page-extensions.js';
import type { PartList } from '../part-list.js';
import type { Player } from '../player.js';
import { start } from '../requests.js';
import { Session } from '../store/session.js';
import type { Failure } from '../store/state.js';

type Descriptions = typeof import('../../describe-failure.js');

/** The codes of the failures that a better connection may mend. */
const PASSING = /^(network|connection-dropped|http-error|timeout)$/;

const ignore = (): void => {};

/** Takes a story from its address to the store: ready, or failed with a reason. */
export class StoryLoader {
  /** Settles when the story asked for is ready or has failed. */
  settled?: Promise<void>;
  readonly #player: Player;
  readonly #parts: PartList;
  #story = new AbortController();

  constructor(player: Player, parts: PartList) {
    this.#player = player;
    this.#parts = parts;
    player.store.on('show', ({ session, step }) => {
      if (!isStep(step, 'fault')) return;
      const { language } = player.host;
      this.settled = this.#fail(
        (it) => it.describeProblems([step.problem], session.story, language),
        session.ids,
      );
    });
  }

  /** Leaves nothing of the last story, and opens the one that `find` gives, if any. */
  open(find: () => Promise<StoryRequest | undefined>): void {
    const signal = this.#begin();
    this.settled = this.#load(find, signal).catch((error) => {
      if (!signal.aborted)
        return this.#fail((it) => it.describeError(error, this.#player.host.language), {}, error);
    });
  }

  #begin(): AbortSignal {
    this.#story.abort();
    this.#story = new AbortController();
    this.#player.store.close({ loading: true });
    return this.#story.signal;
  }

  async #load(find: () => Promise<StoryRequest | undefined>, signal: AbortSignal): Promise<void> {
    const { host, store } = this.#player;
    const request = await find();
    signal.throwIfAborted();
    if (!request) return store.close();

    const words = host.language !== 'es' && host.loadWords();
    const loaded = await this.#read(request, signal);
    const { story, problems, id: storyId } = loaded;
    if (problems.some(isError))
      return this.#fail((it) => it.describeProblems(problems, story, host.language), { storyId });

    // The cover's picture shows from here on, while whatever else this story needs is coming.
    const session = new Session(loaded);
    store.update({ session });
    await Promise.all([this.#prepare(session, signal), !host.autoplay && words]);
    signal.throwIfAborted();
    if (problems.length)
      void import('../../describe-failure.js').then((it) => it.warn(host, loaded, signal), console.error);
    store.ready(session);
    if (host.autoplay && store.status === 'ready') void start(this.#player);
  }

  #read(request: StoryRequest, signal: AbortSignal): Promise<LoadedStory> {
    const { host, store } = this.#player;
    return loadStory(request, signal, {
      addFeatures: async (parser, directives) => {
        const { addEarlyRules, featuresFor } = await unlessStalled(
          import('../../../features/add-features.js'),
        );
        // All that the story will need is asked for beside its rules, which are all that the parser waits for.
        for (const { view, words } of featuresFor(directives))
          Promise.all([this.#parts.loadOrThrow(), view?.(), words?.(host.language)]).catch(ignore);
        return unlessStalled(addEarlyRules(parser, directives));
      },
      actions: pageActions.values(),
      onProgress: (progress) => store.update({ progress }),
    });
  }

  /** A plain story in its own language waits for nothing. */
  async #prepare(session: Session, signal: AbortSignal): Promise<void> {
    const { story, languages } = session;
    const optional = this.#parts.optionalFor(story);
    const wanted = matchLanguage(languages, ...this.#player.host.wantedLanguages) ?? session.language;
    if (!story.features.length && !optional.length && wanted === session.language) return;
    await this.#parts.loadOptional(optional);
    signal.throwIfAborted();
    await unlessStalled(Promise.all(this.#parts.all.map((part) => part.prepare?.(session))), 2);
  }

  async #fail(describe: (it: Descriptions) => Promise<Failure>, ids: object, error?: unknown): Promise<void> {
    const { host, store } = this.#player;
    const signal = this.#begin();
    const [failure] = await Promise.all([
      unlessStalled(import('../../describe-failure.js').then(describe)).catch((cause) => {
        error ??= cause;
        return { code: 'network', message: host.word('download-failed'), diagnostics: [] };
      }),
      // Without them the failure gets a plainer card.
      this.#parts.loadOrThrow().catch(ignore),
    ]);
    if (signal.aborted) return;
    store.fail(failure, ids);
    if (store.state.failure !== failure || !PASSING.test(failure.code)) return;
    store.setOutage('story', { error, retry: () => (host.reload(), this.settled) });
  }
}
