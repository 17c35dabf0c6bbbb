// The page that the server gives to pupils. It knows only questions, so it needs no story and no picture.
import { html, LitElement, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { BriefGuard } from '../elements/brief-guard.js';
import { problemStyles } from '../elements/joining.js';
import { theme } from '../elements/theme.js';
import type { PupilView } from '../online/class-protocol.js';
import { languageFor, wordsIn } from './locales/index.js';
import { PupilStore } from './store.js';
import { styles } from './styles.js';
import { betweenView } from './views/between.js';
import type { PupilContext } from './views/context.js';
import { joinView, returningView } from './views/join.js';
import { questionView } from './views/question.js';

const GUARD_MS = 450;

function classView(context: PupilContext, view: PupilView): unknown {
  const { store, word } = context;
  const { name, round } = view;
  const { isOnline } = store.seat;
  return html`<header>
      <p role="status" class=${isOnline ? '' : 'is-away'}>
        ${isOnline ? html`<bdi>${name}</bdi>` : word('reconnecting')}
      </p>
      <button @click=${() => store.leave()}>${word('notMe', name)}</button>
    </header>
    ${round?.state === 'open' ? questionView(context, round) : betweenView(context, view)}`;
}

class PupilPage extends LitElement {
  static override styles = [theme, problemStyles, styles];

  readonly #store = new PupilStore(new URL('.', location.href).href, () => this.requestUpdate());
  /** Names what is on show. Each gets elements of its own, and the focus. */
  #screen = '';
  #isNewScreen = false;
  readonly #guard = new BriefGuard(GUARD_MS, () => this.requestUpdate());

  constructor() {
    super();
    const start = (): void => this.#store.start(location.hash.slice(1));
    addEventListener('hashchange', start);
    start();
  }

  protected override willUpdate(): void {
    const { link } = this.#store.seat;
    const { round, marks } = link?.view ?? {};
    const screen = link ? JSON.stringify([round?.number, round?.state === 'open', round?.chosen, marks]) : '';
    this.#isNewScreen = screen !== this.#screen;
    if (!this.#isNewScreen) return;
    this.#screen = screen;
    this.#guard.raise();
    // A reload goes back to the class in the address.
    if (link) history.replaceState(null, '', `#${link.code}`);
  }

  protected override render(): unknown {
    const store = this.#store;
    const view = store.seat.link?.view;
    const language = languageFor(...(view ? [view.language] : []), ...navigator.languages);
    const context = { store, language, word: wordsIn(language), isGuarded: this.#guard.isUp };
    document.title = context.word('title');
    document.documentElement.lang = language;
    const isReturning = store.isReturning && store.seat.isEntering;
    const outside = view ? nothing : isReturning ? returningView(context) : joinView(context);
    return html`<main class="frame">${keyed(this.#screen, view ? classView(context, view) : outside)}</main>`;
  }

  protected override updated(): void {
    if (this.#isNewScreen) this.renderRoot.querySelector<HTMLElement>('[tabindex]')?.focus();
  }
}

customElements.define('cuento-pupil', PupilPage);
