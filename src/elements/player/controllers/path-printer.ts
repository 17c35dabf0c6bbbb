import { css, html, render } from 'lit';
import { button } from '../views/buttons.js';
import { transcriptList } from '../views/transcript.js';
import type { Part, Player } from '../player.js';

const PRINTER = 'M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z';

const pageRules = css`
  [data-cuento-path] {
    display: none;
  }
  @page {
    margin: 16mm;
  }
  @media print {
    html,
    body {
      display: block !important;
      height: auto !important;
      overflow: visible !important;
      background: #fff !important;
    }
    body > :not([data-cuento-path]) {
      display: none !important;
    }
    [data-cuento-path] {
      display: block;
      font:
        12pt/1.4 system-ui,
        sans-serif;
      color: #000;
    }
    [data-cuento-path] h1 {
      font-size: 2em;
    }
    [data-cuento-path] ol {
      padding: 0;
      list-style: none;
    }
    [data-cuento-path] li {
      margin: 0.5em 0;
      break-inside: avoid;
    }
    [data-cuento-path] .asked {
      padding: 0.3em 0.8em;
      border-inline-start: 3pt solid #888;
    }
    [data-cuento-path] .told {
      font-family: Georgia, serif;
    }
    [data-cuento-path] .ended {
      font-weight: 700;
      text-align: center;
    }
  }
`;

/** Gives the function that takes them out again. Safari 16.0 has no constructed sheets, and a policy may forbid a tag. */
function addPageRules(): () => void {
  const sheet = pageRules.styleSheet;
  if (!sheet) {
    const style = document.head.appendChild(
      Object.assign(document.createElement('style'), { textContent: pageRules.cssText }),
    );
    return () => style.remove();
  }
  /* eslint-disable compat/compat -- Lit gives no sheet where they cannot be adopted: the tag above is used */
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return () => (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet));
  /* eslint-enable compat/compat */
}

/** While the transcript is open, printing gives all of it, and not the page with the part that is in sight. */
export class PathPrinter implements Part {
  readonly views = {
    'transcript-buttons': ({ host }: Player) =>
      button(PRINTER, host.word('print-path'), this.#print, 'print-path'),
  };
  readonly #player: Player;
  #undo?: () => void;

  constructor(player: Player) {
    this.#player = player;
  }

  hostConnected(): void {
    addEventListener('beforeprint', this.#prepare);
  }

  /** Not on `afterprint`, which phones fire before they have drawn the pages. */
  hostUpdated(): void {
    if (this.#undo && !this.#isOpen) this.#clear();
  }

  hostDisconnected(): void {
    removeEventListener('beforeprint', this.#prepare);
    this.#clear();
  }

  get #isOpen(): boolean {
    const { host, store } = this.#player;
    return !!store.state.sheet && !!host.shadowRoot!.querySelector('.print-path');
  }

  readonly #print = (): void => {
    this.#prepare();
    print();
  };

  readonly #prepare = (): void => {
    if (this.#undo || !this.#isOpen) return;
    const { session } = this.#player.store;
    const paper = document.body.appendChild(document.createElement('div'));
    paper.dataset.cuentoPath = '';
    render(
      html`<h1>${session!.text(session!.loaded.title)}</h1>
        ${transcriptList(this.#player)}`,
      paper,
    );
    const removeRules = addPageRules();
    this.#undo = () => (paper.remove(), removeRules());
  };

  #clear(): void {
    this.#undo?.();
    this.#undo = undefined;
  }
}
