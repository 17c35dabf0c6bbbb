import { html, type PropertyValues } from 'lit';
import { unlessStalled } from '../files/patience.js';
import { reloadIfCodeIsStale } from '../files/stale-code.js';
import { directionOf, isLoaded, loadLanguage } from '../i18n/languages.js';
import { CuentoElement } from './cuento-element.js';

/** Adds an element's store, controllers and styles to it, and gives the function that renders it. */
export type SetUp<Host> = (host: Host) => () => unknown;

/** An element whose code is downloaded only by pages that have one. Its children show meanwhile. */
export abstract class LazyElement extends CuentoElement {
  #view?: () => unknown;
  #loading?: Promise<void>;
  #failed = false;

  /** @internal */
  protected abstract loadCode(): Promise<{ setUp: SetUp<never> }>;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('online', this.#retryIfFailed);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('online', this.#retryIfFailed);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#loading;
    return super.getUpdateComplete();
  }

  protected override shouldUpdate(changed: PropertyValues): boolean {
    if (this.#view && isLoaded(this.language)) this.#failed = false;
    else if (!this.#failed) {
      this.#load();
      // While a new language loads, the old one stays on show.
      if (this.#view) return false;
    }
    return super.shouldUpdate(changed);
  }

  protected override render(): unknown {
    const { language, calm, word } = this;
    if (this.#failed) {
      return html`<p part="message error" role="alert">
          ${word('offline')}
          <button part="button" @click=${() => this.#load(reloadIfCodeIsStale)}>${word('retry')}</button>
        </p>
        <slot></slot>`;
    }
    if (!this.#view) return html`<slot></slot>`;
    return html`<div
      class="frame ${calm ? 'calm' : ''}"
      part="frame"
      lang=${language}
      dir=${directionOf(language)}
    >
      ${this.#view()}
    </div>`;
  }

  #retryIfFailed = (): void => {
    if (this.#failed) this.#load();
  };

  #load(onFailure?: (error: unknown) => unknown): void {
    this.#loading ??= unlessStalled(Promise.all([this.loadCode(), loadLanguage(this.language)]))
      .then(
        ([{ setUp }]) => {
          this.#view ??= setUp(this as never);
          this.#failed = false;
        },
        (error) => {
          this.#failed = true;
          onFailure?.(error);
        },
      )
      .finally(() => {
        this.#loading = undefined;
        this.requestUpdate();
      });
  }
}
