import { html } from 'lit';
import type { WorkshopStore } from '../store.js';
import { words } from './words.js';

const MOST_NAMED = 6;

export const listed = (names: string[]): string =>
  names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ', etc' : '');

/** The line at the foot of a dialog that tells how its last button went. */
export class Outcome {
  #text = '';
  #isBusy = false;

  constructor(private readonly store: WorkshopStore) {}

  /** A button's handler. `save` gives the name of the file that it downloaded. */
  saving(save: () => string | Promise<string>): () => Promise<void> {
    return () => this.#run(async () => words.in(this.store.language)('downloaded', await save()));
  }

  /** The handler of a button that copies the field beside it. */
  readonly copy = ({ target }: Event): Promise<void> => {
    const field = (target as Element).closest('.copyable')!.querySelector<HTMLInputElement>('[readonly]')!;
    const say = words.in(this.store.language);
    field.select();
    return this.#run(async () => {
      try {
        await navigator.clipboard.writeText(field.value);
        return say('copied');
      } catch {
        return say('copyByHand');
      }
    });
  };

  render(): unknown {
    return html`<p class="outcome" role="status">${this.#text}</p>`;
  }

  async #run(job: () => Promise<string>): Promise<void> {
    if (this.#isBusy) return;
    [this.#isBusy, this.#text] = [true, ''];
    await this.store.attempt(async () => (this.#text = await job()));
    this.#isBusy = false;
  }
}
