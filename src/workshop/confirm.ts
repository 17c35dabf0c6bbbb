import { html } from 'lit';
import type { WorkshopStore } from './store.js';

/** Asks before something is lost, and gives the answer. Closing the dialog is a no. */
export const confirm = (
  store: WorkshopStore,
  title: string,
  warning: string,
  verb: string,
): Promise<boolean> =>
  new Promise((answer) => {
    const agree = (): void => {
      answer(true);
      store.closeDialog();
    };
    store.showDialog({
      title,
      onClose: () => answer(false),
      body: () =>
        html`<p>${warning}</p>
          <div class="row">
            <button @click=${() => store.closeDialog()}>${store.say('cancel')}</button>
            <button class="danger" @click=${agree}>${verb}</button>
          </div>`,
    });
  });
