import { pageHub } from '../reader/hub.js';
import { CuentoLibrary } from './library/cuento-library.js';
import { CuentoPlayer } from './player/cuento-player.js';
import { CuentoSettings } from './settings/cuento-settings.js';
import { CuentoWords } from './words/cuento-words.js';

declare global {
  interface HTMLElementTagNameMap {
    'cuento-player': CuentoPlayer;
    'cuento-library': CuentoLibrary;
    'cuento-settings': CuentoSettings;
    'cuento-words': CuentoWords;
  }
}

const ELEMENTS = {
  'cuento-player': CuentoPlayer,
  'cuento-library': CuentoLibrary,
  'cuento-settings': CuentoSettings,
  'cuento-words': CuentoWords,
};

function lookForLinks(): void {
  if (document.querySelector('a.cuento'))
    void import('./links.js').then(({ upgradeLinks }) => upgradeLinks(), console.error);
}

/** Does nothing outside a browser, and defines nothing twice. */
export function defineElements(): void {
  if (!globalThis.document) return;
  pageHub();
  for (const [tag, element] of Object.entries(ELEMENTS)) {
    if (!customElements.get(tag)) customElements.define(tag, element);
  }
  lookForLinks();
  // `cuento.css` animates such a link, which is cheaper than watching the whole page for one.
  for (const type of ['DOMContentLoaded', 'animationstart']) document.addEventListener(type, lookForLinks);
}
