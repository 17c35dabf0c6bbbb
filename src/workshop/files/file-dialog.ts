import { html, nothing } from 'lit';
import { icon } from '../../elements/icons.js';
import { nameKey } from '../../model/names.js';
import { TRASH } from '../icons.js';
import type { WorkshopStore } from '../store.js';
import { toolButtons } from '../views/tool-buttons.js';
import { actorNameField } from './name-field.js';
import { isPicture, isSound, stemOf } from './names.js';
import { removeFile } from './remove-file.js';
import { useFile, type Choice } from './use-file.js';

/** Asks what one of the story's files is for. */
export function showFileDialog(store: WorkshopStore, path: string, description?: string): void {
  const { story, say } = store;
  const use = (choice: Choice): unknown => store.attempt(() => useFile(store, path, choice, description));
  const url = story.urls.get(path)!;
  const actors = [...(story.analysis?.story.actors.values() ?? [])];
  const owner = actors.find(({ name, image }) => story.pictureUrl(image ?? name) === url);
  const stem = stemOf(path);
  const isFree = !actors.some(
    ({ name, image }) => nameKey(name) === nameKey(stem) && story.pictureUrl(image ?? name),
  );
  const field = { label: say('actorName'), value: owner?.name ?? (isFree ? stem : ''), verb: say('asActor') };
  const picture = html`<img class="sample" src=${url} alt="" />
    ${actorNameField(store, field, (name) => use({ as: 'actor', name }))}
    <div class="row">
      <button @click=${() => use({ as: 'background' })}>${say('asBackground')}</button>
      <button @click=${() => use({ as: 'cover' })}>${say('asCover')}</button>
      ${toolButtons(store, 'picture', { path })}
    </div>`;
  const sound = html`<audio controls src=${url}></audio>
    <div class="row">
      <button class="primary" @click=${() => use({ as: 'music' })}>${say('asMusic')}</button>
      <button @click=${() => use({ as: 'sound' })}>${say('asSound')}</button>
    </div>`;
  store.showDialog({
    title: path,
    body: () =>
      html`${isPicture(path) ? picture : isSound(path) ? sound : nothing}
        <div class="row">
          ${toolButtons(store, 'file', { path })}<button
            class="quiet"
            @click=${() => store.attempt(() => removeFile(store, path))}
          >
            ${icon(TRASH)}${say('remove')}
          </button>
        </div>`,
  });
}
