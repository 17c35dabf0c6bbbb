import { html } from 'lit';
import { icon } from '../../elements/icons.js';
import { addLine, type NewLine } from '../editor/add-line.js';
import { showGallery } from '../gallery/requests.js';
import { FLAG, FORK, PERSON, PICTURE, SPEECH, WALK } from '../icons.js';
import type { WorkshopStore } from '../store.js';
import { toolButtons } from './tool-buttons.js';

export function toolbarView(store: WorkshopStore): unknown {
  const { story, say } = store;
  const write = async (kind: NewLine): Promise<void> => {
    addLine(story, await story.analysed(), kind, say);
    store.edit();
  };
  const adds = (kind: NewLine, path: string): unknown =>
    html`<button class="ink-${kind}" @click=${() => store.attempt(() => write(kind))}>
      ${icon(path)}${say(kind)}
    </button>`;
  return html`<div class="tools" role="group" aria-label=${say('add')}>
    ${adds('scene', PICTURE)}
    <button class="ink-speech" @click=${() => showGallery(store, 'actors')}>
      ${icon(PERSON)}${say('kindActor')}
    </button>
    ${adds('speech', SPEECH)}${adds('action', WALK)}${adds('decision', FORK)}${adds('ending', FLAG)}
    ${toolButtons(store, 'toolbar')}
  </div>`;
}
