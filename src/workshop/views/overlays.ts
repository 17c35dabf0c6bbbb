import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { CLOSE } from '../../elements/icons.js';
import { iconButton } from '../icons.js';
import type { Notice } from '../state.js';
import type { WorkshopStore } from '../store.js';

function noticeView(store: WorkshopStore, notice?: Notice): unknown {
  const { action } = notice ?? {};
  const dismiss = (): void => store.notify();
  return html`<div class="notices" role="status">
    ${
      notice
        ? html`<div class="notice ${notice.isTrouble ? 'trouble' : ''}">
            <span>${notice.text}</span>
            ${action ? html`<button @click=${() => (dismiss(), action.run())}>${action.label}</button>` : nothing}
            ${iconButton(CLOSE, store.say('close'), dismiss)}
          </div>`
        : nothing
    }
  </div>`;
}

/** The dialog and the notice. A modal dialog silences all that is outside it, so then the notice goes inside. */
export function overlaysView(store: WorkshopStore): unknown {
  const { dialog, notice } = store.state;
  const close = (): void => store.closeDialog();
  // The event comes late, when the next dialog may be open or on its way.
  const closed = ({ target }: Event): unknown =>
    (target as HTMLDialogElement).open || dialog !== store.state.dialog || close();
  return html`<dialog
      class=${dialog?.isWide ? 'wide-dialog' : ''}
      aria-labelledby="dialog-title"
      @close=${closed}
    >
      ${
        dialog
          ? html`<div class="bar">
                <h2 id="dialog-title">${dialog.title}</h2>
                ${iconButton(CLOSE, store.say('close'), close)}
              </div>
              ${keyed(dialog, dialog.body())}${noticeView(store, notice)}`
          : nothing
      }
    </dialog>
    ${noticeView(store, dialog ? undefined : notice)}`;
}
