import { html, nothing } from 'lit';
import { BACK, HOME, icon } from '../../elements/icons.js';
import { downloadBackup } from '../download.js';
import { editTitle } from '../editor/title.js';
import { CHECK, DOWNLOAD, iconButton, REDO } from '../icons.js';
import { goHome } from '../opening/requests.js';
import type { Pane } from '../state.js';
import type { WorkshopStore } from '../store.js';
import { filesView } from './files.js';
import { mapView } from './map.js';
import { problemsView } from './problems.js';
import { stageView } from './stage.js';
import { tabsView } from './tabs.js';
import { toolButtons } from './tool-buttons.js';
import { toolbarView } from './toolbar.js';

function headerView(store: WorkshopStore): unknown {
  const { say, story } = store;
  const { saveStatus } = store.state;
  return html`<div class="top">
      ${iconButton(HOME, say('home'), () => store.attempt(() => goHome(store)))}
      <div class="titles">
        <h1 tabindex="-1">
          <button title=${say('rename')} @click=${() => store.attempt(() => editTitle(store))}>
            ${store.title}
          </button>
        </h1>
        <span class="keeping ${saveStatus}"
          >${saveStatus === 'saved' ? icon(CHECK) : nothing}${say(saveStatus)}</span
        >
      </div>
      ${story.canRedo ? iconButton(REDO, say('redo'), () => story.redo()) : nothing}
      ${iconButton(BACK, say('undo'), () => story.undo())} ${toolButtons(store, 'top')}
    </div>
    ${
      saveStatus === 'failed'
        ? html`<div class="banner" role="alert">
            <span>${say('notKept')}</span>
            <button @click=${() => downloadBackup(store)}>${icon(DOWNLOAD)}${say('backup')}</button>
          </div>`
        : nothing
    }`;
}

/** One story being written: the editor, and beside it or in tabs the stage, the map and the files. */
export function storyView(store: WorkshopStore): unknown {
  const { pane } = store;
  const { isWide } = store.state;
  const panel = (name: Pane, body: unknown): unknown =>
    html`<div
      class="pane ${name}"
      role="tabpanel"
      id="pane-${name}"
      aria-labelledby="tab-${name}"
      ?hidden=${pane !== name}
    >
      ${body}
    </div>`;
  return html`${headerView(store)}
    <div class="workspace ${isWide ? 'wide' : 'narrow'}">
      ${isWide ? nothing : tabsView(store)}
      <div
        class="pane guion"
        id="pane-guion"
        role=${isWide ? 'group' : 'tabpanel'}
        aria-label=${store.say('guion')}
        ?hidden=${!isWide && pane !== 'guion'}
      >
        ${toolbarView(store)}
        <div class="editor"></div>
        ${problemsView(store)}
      </div>
      <div class="side" ?hidden=${pane === 'guion'}>
        ${isWide ? tabsView(store) : nothing} ${panel('stage', stageView(store))}
        ${panel('map', pane === 'map' ? mapView(store) : nothing)}
        ${panel('files', pane === 'files' ? filesView(store) : nothing)}
      </div>
    </div>`;
}
