import { loadFeatureWords } from '../../../engine/feature-words.js';
import { unlessStalled } from '../../../files/patience.js';
import { loadPairs } from '../../../files/translations.js';
import { matchLanguage, pageWords } from '../../../i18n/languages.js';
import type { Part, Player } from '../player.js';
import { languageOf } from '../store/language-of.js';
import type { Session } from '../store/session.js';

/** Keeps a story's texts, and its features', in the languages that the reader wants. */
export class TranslationLoader implements Part {
  readonly #player: Player;
  /** What each session was last asked to speak. */
  readonly #asked = new WeakMap<Session, string>();

  constructor(player: Player) {
    this.#player = player;
  }

  prepare(session: Session): Promise<void> {
    return this.#follow(session);
  }

  hostUpdate(): void {
    const { session } = this.#player.store;
    if (session) void this.#follow(session);
  }

  async #follow(session: Session): Promise<void> {
    const { wantedLanguages, language: controls } = this.#player.host;
    const [own] = session.languages;
    const wanted = matchLanguage(session.languages, ...wantedLanguages) ?? own!;
    const request = `${wanted} ${session.story.features.length ? controls : ''}`;
    if ((this.#asked.get(session) ?? `${own} `) === request) return;
    this.#asked.set(session, request);
    await this.#load(session, wanted, controls, request);
  }

  async #load(session: Session, wanted: string, controls: string, request: string): Promise<void> {
    const { host, store, parts } = this.#player;
    const { story, loaded, languages } = session;
    const translation =
      wanted !== languages[0] && story.translations.find(({ language }) => language === wanted);
    const [pairs, words] = await Promise.allSettled([
      translation ? loadPairs(loaded, translation) : undefined,
      unlessStalled(loadFeatureWords(story, controls)),
    ]);
    if (this.#asked.get(session) !== request || session !== store.state.session) return;
    // A feature with no sentences at all cannot be played.
    if (words.status === 'rejected' && !session.wording.words && store.state.loading) throw words.reason;

    const wording = { ...session.wording };
    if (words.status === 'fulfilled') wording.words = { ...words.value, ...pageWords.get(controls) };
    if (pairs.status === 'fulfilled') wording.pairs = pairs.value;
    if (pairs.status === 'fulfilled') session.language = pairs.value ? wanted : languages[0]!;
    session.wording = wording;
    session.languageOf = (text, step) => languageOf(text, step, session, controls);

    const retry = (): Promise<void> => this.#load(session, wanted, controls, request);
    const error = [pairs, words].find((result) => result.status === 'rejected')?.reason as unknown;
    const key = pairs.status === 'rejected' ? 'translation-failed' : 'download-failed';
    store.setOutage('translation', error ? { key, error, retry } : undefined);
    if (session.playback) await parts.request('retell');
    host.requestUpdate();
  }
}
