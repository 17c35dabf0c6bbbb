import { html } from 'lit';
import { blobUrl } from '../../files/unpack.js';
import type { WorkshopStore } from '../store.js';
import { thumbnail } from '../views/thumbnail.js';

export type Replacing = 'replace' | 'keepBoth';

/** Asks whether an upload takes the place of the file with its name. Closing the dialog gives nothing. */
export function askToReplace(
  store: WorkshopStore,
  path: string,
  bytes: Uint8Array,
): Promise<Replacing | undefined> {
  const { say } = store;
  const [old, url] = [store.story.urls.get(path)!, blobUrl(bytes as BlobPart, path)];
  return new Promise((answer) => {
    const choose = (choice: Replacing) => () => (answer(choice), store.closeDialog());
    store.showDialog({
      title: path,
      onClose: () => (URL.revokeObjectURL(url), answer(undefined)),
      body: () =>
        html`<p>${say('sameName')}</p>
          <div class="compared">
            <figure>
              ${thumbnail(path, old)}
              <figcaption>${say('oldFile')}</figcaption>
            </figure>
            <figure>
              ${thumbnail(path, url)}
              <figcaption>${say('newFile')}</figcaption>
            </figure>
          </div>
          <div class="row">
            <button @click=${choose('keepBoth')}>${say('keepBoth')}</button>
            <button class="primary" @click=${choose('replace')}>${say('replace')}</button>
          </div>`,
    });
  });
}
