import { html } from 'lit';
import { BACK, icon } from '../../elements/icons.js';
import { addLine, type NewLine } from '../editor/add-line.js';
import { FLAG, FORK, PICTURE, SPEECH, WALK } from '../icons.js';
import type { WorkshopStore } from '../store.js';

const BUTTONS: [NewLine, string][] = [
  ['scene', PICTURE],
  ['speech', SPEECH],
  ['action', WALK],
  ['decision', FORK],
  ['ending', FLAG],
];

export function toolbarView(store: WorkshopStore): unknown {
  const { story, say } = store;
  const add = (kind: NewLine) => () =>
    store.attempt(async () => {
      addLine(story, await story.analysed(), kind, say);
      store.edit();
    });
  return html`<div class="tools" role="group" aria-label=${say('add')}>
    ${BUTTONS.map(([kind, path]) => html`<button class="ink-${kind}" @click=${add(kind)}>${icon(path)}${say(kind)}</button>`)}
    <button @click=${() => story.undo()}>${icon(BACK)}${say('undo')}</button>
  </div>`;
}
