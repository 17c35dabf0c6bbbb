import { baseOf, loadLanguage, wordIn } from '../i18n/languages.js';
import type { Feature } from '../model/feature.js';
import type { Words } from '../model/words.js';
import type { FeatureView } from '../stage/feature-view.js';

/** All that the core holds of a feature: when a guion needs it, and how to fetch each of its parts. */
export interface Manifest {
  /** Also its folder's. */
  name: string;
  /** The directives that call for it, closers too. One that starts with `[` is how a tag on a decision's option begins. */
  directives: string[];
  /** The features that it is built on, all of them. */
  needs?: string[];
  rules(): Promise<{ feature: Feature }>;
  /** Its sentences for `run.word`, in Spanish if the controls lack the language. */
  words?(language: string): Promise<Words>;
  view?(): Promise<{ createView(): FeatureView }>;
  /** In place of `view`, for a feature with `late` rules: it comes with them. */
  lateView?: Manifest['view'];
  /** A feature whose view this one's includes. */
  draws?: string;
}

/** Every feature's `locales` folder has these. A further language has the features' sentences in its own file. */
const LOCALES = ['es', 'en', 'pt'];

/** A manifest's `words`. */
export const fromLocales =
  (load: (language: string) => Promise<{ words: Words }>) =>
  async (language: string): Promise<Words> => {
    const base = baseOf(language);
    if (LOCALES.includes(base)) return (await load(base)).words;
    const [{ words }] = await Promise.all([load('es'), loadLanguage(base)]);
    return Object.fromEntries(Object.entries(words).map(([key, text]) => [key, wordIn(base, key) ?? text]));
  };
