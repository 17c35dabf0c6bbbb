import { html, nothing } from 'lit';
import { icon } from '../../elements/icons.js';
import { BRANCH, CURTAIN, PENCIL, PICTURE } from '../icons.js';
import type { Pane } from '../state.js';
import type { WorkshopStore } from '../store.js';

const ICONS: Record<Pane, string> = { guion: PENCIL, stage: CURTAIN, map: BRANCH, files: PICTURE };

export function tabsView(store: WorkshopStore): unknown {
  const { say, pane: current } = store;
  const panes = (Object.keys(ICONS) as Pane[]).slice(store.state.isWide ? 1 : 0);
  const faults = store.story.analysis?.diagnostics.length;
  const at = panes.indexOf(current);
  const onKey = (event: KeyboardEvent): void => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const pane = panes.at(to % panes.length)!;
    store.showPane(pane);
    store.focus(`#tab-${pane}`);
  };
  return html`<div class="tabs" role="tablist" aria-label=${say('views')} @keydown=${onKey}>
    ${panes.map(
      (pane) =>
        html`<button
          role="tab"
          id="tab-${pane}"
          aria-controls="pane-${pane}"
          aria-selected=${pane === current}
          tabindex=${pane === current ? 0 : -1}
          @click=${() => store.showPane(pane)}
        >
          ${icon(ICONS[pane])}${say(pane)}
          ${pane === 'guion' && faults ? html`<i title=${say('problems', faults)}>${faults}</i>` : nothing}
        </button>`,
    )}
  </div>`;
}
