import { adoptStyles, type LitElement } from 'lit';
import { Controller } from './controller.js';

/** Opens and closes the `<dialog>` as the store says, with the styles that each one brings. */
export class Dialogs extends Controller {
  readonly #styles = new Set((this.host.constructor as typeof LitElement).elementStyles);

  hostUpdated(): void {
    const { dialog } = this.store.state;
    if (!this.hasChanged('dialog', dialog)) return;
    const element = this.root.querySelector('dialog')!;
    if (dialog?.styles && !this.#styles.has(dialog.styles))
      adoptStyles(this.root, [...this.#styles.add(dialog.styles)]);
    // One that follows another is opened anew, so that it takes the focus and is announced.
    element.close();
    if (dialog && this.host.isConnected) element.showModal();
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    this.store.closeDialog();
  }
}
