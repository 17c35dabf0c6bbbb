import { html } from 'lit';
import { icon } from '../../elements/icons.js';

export const LINK =
  'M10 14a4.5 4.5 0 0 0 6.4 0l3.2-3.2a4.5 4.5 0 0 0-6.4-6.4L12 5.6M14 10a4.5 4.5 0 0 0-6.4 0l-3.2 3.2a4.5 4.5 0 0 0 6.4 6.4l1.2-1.2';
export const PRINTER = 'M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z';

/** A large button for one way to publish. */
export const formatButton = (
  path: string,
  name: string,
  hint: string,
  run: () => unknown,
  look = '',
): unknown =>
  html`<button class="format ${look}" @click=${run}>
    ${icon(path)}<span><b>${name}</b> ${hint}</span>
  </button>`;

export const caution = (text: string): unknown => html`<p class="caution">${text}</p>`;

export const openTab = (url: string): unknown => window.open(url, '_blank', 'noopener');

/** A page that was made here, which opens in a tab of its own: phones print only whole tabs. */
export class PrintablePage {
  #url = '';

  set(content: string | Uint8Array): void {
    this.release();
    this.#url = URL.createObjectURL(new Blob([content as BlobPart], { type: 'text/html' }));
  }

  readonly release = (): void => URL.revokeObjectURL(this.#url);

  button(label: string, look = ''): unknown {
    return html`<button class=${look} @click=${() => openTab(this.#url)}>${icon(PRINTER)}${label}</button>`;
  }
}
