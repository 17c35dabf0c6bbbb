import { html } from 'lit';
import { showFileDialog } from '../files/file-dialog.js';
import { fileButton } from '../icons.js';
import { takeFiles } from '../opening/take-files.js';
import type { WorkshopStore } from '../store.js';
import { galleryView } from './gallery.js';
import { thumbnail } from './thumbnail.js';
import { toolButtons } from './tool-buttons.js';

/** The story's own pictures and sounds, and the gallery's. */
export function filesView(store: WorkshopStore): unknown {
  const { say } = store;
  const own = [...store.story.urls].reverse();
  return html`<div class="drop">
      ${fileButton(say('upload'), 'image/*,audio/*,.strings', (files) => takeFiles(store, files))}
      ${toolButtons(store, 'files')}
      <span class="hint">${say('uploadHint')}</span>
    </div>
    <h2 ?hidden=${!own.length}>${say('inStory')}</h2>
    <ul class="tiles own" ?hidden=${!own.length}>
      ${own.map(
        ([path, url]) =>
          html`<li>
            <button class="tile" title=${path} @click=${() => showFileDialog(store, path)}>
              ${thumbnail(path, url)}<span>${path}</span>
            </button>
          </li>`,
      )}
    </ul>
    ${galleryView(store)}`;
}
