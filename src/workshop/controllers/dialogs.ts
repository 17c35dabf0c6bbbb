import { adoptStyles, supportsAdoptingStyleSheets, type CSSResult } from 'lit';
import { Controller } from './controller.js';

/** Opens and closes the `<dialog>` as the store says, with the styles that each one brings. */
export class Dialogs extends Controller {
  readonly #styles = new Set<CSSResult>();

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
    // Lit replaces the adopted sheets, among which is CodeMirror's. Where none can be adopted, it appends.
    adoptStyles(
      this.root,
      supportsAdoptingStyleSheets ? [...this.root.adoptedStyleSheets, styles] : [styles],
    );
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    this.store.closeDialog();
  }
}
