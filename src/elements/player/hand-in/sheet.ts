import { css, html, nothing } from 'lit';
import type { FinishedReading } from '../../../answers/finished-reading.js';
import { slugOf } from '../../../authoring/slug.js';
import { BadLink } from '../../../sharing/fragment.js';
import { MAX_NAME_LENGTH, tidyName, writeHandIn } from '../../../sharing/hand-in.js';
import { saveFile } from '../../save-file.js';
import type { Player } from '../player.js';
import { handInWord, type HandInWord } from './words.js';

/** Nothing for an address that would not open on the teacher's own computer. */
function workshopAt(address: string): string | undefined {
  try {
    const { protocol, href } = new URL(address, document.baseURI);
    if (address && /^https?:$/.test(protocol)) return href.replace(/#.*/s, '');
  } catch {
    // The pupil gets a code instead.
  }
}

/** One screen, on which nothing moves or appears: a name, and the ways to take the answers to the teacher. */
class HandInSheet {
  readonly #player: Player;
  readonly #finished: FinishedReading;
  readonly #workshop?: string;
  #name = '';
  /** The link or, with no workshop to point at, its code alone. */
  #message = '';
  #status: HandInWord = 'hint';

  constructor(player: Player, finished: FinishedReading, workshop?: string) {
    this.#player = player;
    this.#finished = finished;
    this.#workshop = workshop;
  }

  title(): string {
    return this.#say('title');
  }

  render(): unknown {
    const action = (word: HandInWord, run: () => unknown): unknown =>
      html`<button type="button" part="button" @click=${() => this.#isReady() && run()}>
        ${this.#say(word)}
      </button>`;
    return html`<form class="hand-in-form sheet-text" @submit=${this.#submit}>
      <label>
        ${this.#say('name')}
        <input
          data-focus
          maxlength=${MAX_NAME_LENGTH}
          autocomplete="off"
          autocapitalize="words"
          spellcheck="false"
          @input=${this.#rename}
        />
      </label>
      <div class="row">
        <button class="primary" part="button primary">
          ${this.#say(this.#workshop ? 'copyLink' : 'copyCode')}
        </button>
        ${action('download', this.#download)}${'share' in navigator ? action('send', this.#send) : nothing}
      </div>
      <p role="status">${this.#say(this.#status)}</p>
      <input readonly aria-label=${this.#say(this.#workshop ? 'link' : 'code')} .value=${this.#message} />
      <p class="about">${this.#summary()}</p>
    </form>`;
  }

  /** On a shared tablet, it tells a pupil whether these answers are their own. */
  #summary(): string {
    const { endedAt, score } = this.#finished;
    const when = new Date(endedAt * 1000).toLocaleString(this.#player.host.language, {
      day: 'numeric',
      month: 'long',
      hour: 'numeric',
      minute: 'numeric',
    });
    return this.#say('ended', when) + (score ? ` · ${this.#say('score', score.raw, score.max)}` : '');
  }

  #say(word: HandInWord, ...values: (string | number)[]): string {
    return handInWord(this.#player.host.language, word, ...values);
  }

  #field(selector: string): HTMLInputElement | null {
    return this.#player.host.shadowRoot!.querySelector(`.hand-in-form ${selector}`);
  }

  #tell(status: HandInWord): void {
    this.#status = status;
    this.#player.host.requestUpdate();
  }

  readonly #rename = ({ target }: Event): void => {
    const name = (this.#name = tidyName((target as HTMLInputElement).value));
    this.#message = '';
    try {
      const code = name && writeHandIn({ ...this.#finished, name });
      this.#message = code && this.#workshop ? `${this.#workshop}#${code}` : code;
      this.#tell('hint');
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      this.#tell('tooBig');
    }
  };

  #isReady(): boolean {
    if (this.#name) return !!this.#message;
    this.#tell('needsName');
    this.#field('[data-focus]')?.focus();
    return false;
  }

  readonly #submit = (event: Event): void => {
    event.preventDefault();
    if (this.#isReady()) void this.#copy();
  };

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.#message);
      this.#tell('copied');
    } catch {
      this.#field('[readonly]')?.select();
      // A page served over plain http, or a frame, has only the old way.
      this.#tell(document.execCommand('copy') ? 'copied' : 'copyByHand');
    }
  }

  /** Closing the system's own sheet is no failure. A frame may not open it at all. */
  readonly #send = (): Promise<unknown> =>
    navigator
      .share({ text: `${this.#heading()}\n${this.#message}` })
      .catch(({ name }: Error) => (name === 'AbortError' ? undefined : this.#copy()));

  readonly #download = (): void => {
    const text = [this.#heading(), this.#say('fileHint'), '', this.#message, ''].join('\r\n');
    const fileName = `${slugOf(this.#name)}-${slugOf(this.#finished.title)}.entrega.txt`;
    saveFile(`\uFEFF${text}`, fileName, 'text/plain;charset=utf-8');
    this.#tell('saved');
  };

  #heading(): string {
    return this.#say('fileHead', this.#name, this.#finished.title);
  }
}

const styles = css`
  .hand-in-form {
    width: min(100%, 34em);
    margin-inline: auto;
  }
  .hand-in-form,
  .hand-in-form label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    text-align: center;
  }
  .hand-in-form label {
    gap: 0.2em;
    font-weight: 700;
  }
  .hand-in-form input {
    min-height: 44px;
    padding: 0 0.8em;
    border: 2px solid;
    border-radius: 0.8em;
    font: inherit;
    text-align: center;
  }
  .hand-in-form [readonly] {
    border: 2px dashed var(--edge);
    font-size: 16px;
    color: var(--soft);
    background: none;
    text-overflow: ellipsis;
  }
  /* Room for any of its messages, so that the buttons stay where they are. */
  .hand-in-form [role='status'] {
    display: grid;
    align-content: center;
    min-height: 2.7em;
  }
`;

export function openHandInSheet(player: Player, finished: FinishedReading, workshop: string): void {
  player.host.addStyles(styles);
  player.store.update({ sheet: new HandInSheet(player, finished, workshopAt(workshop)) });
}
