import { ContextConsumer } from '@lit/context';
import {
  adoptStyles,
  LitElement,
  supportsAdoptingStyleSheets,
  type CSSResult,
  type CSSResultGroup,
  type PropertyDeclarations,
} from 'lit';
import { unlessStalled } from '../files/patience.js';
import { firstWords } from '../i18n/first-words.js';
import { controlLanguages, isLoaded, loadLanguage, matchLanguage, wordIn } from '../i18n/languages.js';
import { fillIn, type Words } from '../model/words.js';
import { hubContext, pageHub, type Hub } from '../reader/hub.js';
import type { Records } from '../reader/records.js';
import { theme } from './theme.js';

function nearestLanguage(element?: Element): string {
  if (!element) return '';
  const own = element.closest('[lang]')?.getAttribute('lang');
  return own ?? nearestLanguage((element.getRootNode() as ShadowRoot).host);
}

/** What the three elements share: the page's hub, the reader's language, and styles that come later. */
export class CuentoElement extends LitElement {
  static override styles: CSSResultGroup = theme;

  static override properties: PropertyDeclarations = { storage: {}, pageLanguage: { attribute: 'lang' } };

  /** `none` keeps nothing in the browser. Any other word, such as a pupil's id, keeps that reader's saves apart. */
  storage?: string;

  readonly #context = new ContextConsumer(this, { context: hubContext, subscribe: true });
  readonly #styles = new Set((this.constructor as typeof LitElement).elementStyles);

  /** @internal */
  get hub(): Hub {
    return this.#context.value ?? pageHub();
  }

  /** @internal */
  get records(): Records {
    return this.storage === 'none' ? this.hub.memory : this.hub.records;
  }

  /** @internal The languages that the reader wants, the favourite first. */
  get wantedLanguages(): string[] {
    return [this.hub.settings.language, nearestLanguage(this)].filter((code) => code && code !== 'auto');
  }

  /** @internal The language of the controls. */
  get language(): string {
    return matchLanguage(controlLanguages(), ...this.wantedLanguages) ?? 'es';
  }

  /** @internal The reader wants no motion. */
  get calm(): boolean {
    const { motion } = this.hub.settings;
    return motion === 'auto' ? matchMedia('(prefers-reduced-motion: reduce)').matches : motion === 'reduced';
  }

  /** @internal */
  word = (key: string, ...values: (string | number)[]): string =>
    fillIn(wordIn(this.language, key) ?? (firstWords as Words)[key] ?? '', values);

  /** @internal Until it resolves, only the first Spanish words are there. It never rejects. */
  async loadWords(): Promise<void> {
    await unlessStalled(this.requireWords()).catch(() => {});
  }

  /** @internal The same, for a caller that acts on a failure, and sets its own time limit. */
  async requireWords(): Promise<void> {
    if (isLoaded(this.language)) return;
    await loadLanguage(this.language);
    this.requestUpdate();
  }

  /** @internal */
  addStyles(styles: CSSResult): void {
    if (this.#styles.has(styles)) return;
    this.#styles.add(styles);
    // Without constructed sheets, as in Safari 16.0, Lit appends a `<style>` for each one that it is given.
    adoptStyles(this.shadowRoot!, supportsAdoptingStyleSheets ? [...this.#styles] : [styles]);
  }
}
