import { adoptStyles, supportsAdoptingStyleSheets, type CSSResult, type LitElement } from 'lit';
import { Controller } from './controller.js';

/** Opens and closes the `<dialog>` as the store says, with the styles that each one brings. */
export class Dialogs extends Controller {
  readonly #styles = new Set((this.host.constructor as typeof LitElement).elementStyles);

  hostUpdated(): void {
    const { dialog } = this.store.state;
    if (!this.hasChanged('dialog', dialog)) return;
    const element = this.root.querySelector('dialog')!;
    if (dialog?.styles) this.#adopt(dialog.styles);
    // One that follows another is opened anew, so that it takes the focus and is announced.
    element.close();
    if (dialog && this.host.isConnected) element.showModal();
  }

  #adopt(styles: CSSResult): void {
    if (this.#styles.has(styles)) return;
    this.#styles.add(styles);
    // Where sheets cannot be adopted Lit appends them, so only the new one is given.
    adoptStyles(this.root, supportsAdoptingStyleSheets ? [...this.#styles] : [styles]);
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    this.store.closeDialog();
  }
}
