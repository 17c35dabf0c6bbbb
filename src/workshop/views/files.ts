import { html } from 'lit';
import type { UsedArt } from '../../art/used-art.js';
import { showFileDialog } from '../files/file-dialog.js';
import { changeArt } from '../gallery/requests.js';
import { fileButton } from '../icons.js';
import { takeFiles } from '../opening/take-files.js';
import { artUrl } from '../runtime.js';
import type { WorkshopStore } from '../store.js';
import { galleryView } from './gallery.js';
import { thumbnail } from './thumbnail.js';
import { toolButtons } from './tool-buttons.js';

/** A long story may have a thousand scenes on a few backgrounds. */
const MOST_ART = 60;

const tile = (path: string, url: string, label: string, title: string, run: () => void): unknown =>
  html`<li>
    <button class="tile" title=${title} @click=${run}>${thumbnail(path, url)}<span>${label}</span></button>
  </li>`;

const artTile = (store: WorkshopStore, art: UsedArt): unknown =>
  tile(art.path, artUrl(art.path), art.name, store.say('tookArt', art.name, art.drawing.label), () =>
    changeArt(store, art),
  );

/** The story's own files, the built-in drawings that its names took, and the gallery. */
export function filesView(store: WorkshopStore): unknown {
  const { say, story } = store;
  const art = story.analysis?.pictures.art.filter(({ keeps }) => !keeps).slice(0, MOST_ART) ?? [];
  // A class may record a hundred lines, which would bury its pictures.
  const recorded = new Set(story.analysis?.recordings.map(({ path }) => path));
  const own = [...story.urls].reverse();
  const recordings = own.filter(([path]) => recorded.has(path));
  const ownTile = ([path, url]: [string, string]): unknown =>
    tile(path, url, path, path, () => showFileDialog(store, path));
  const tiles = [
    ...own.filter(([path]) => !recorded.has(path)).map(ownTile),
    ...art.map((it) => artTile(store, it)),
  ];
  return html`<div class="drop">
      ${fileButton(say('upload'), 'image/*,audio/*,.strings', (files) => takeFiles(store, files))}
      ${toolButtons(store, 'files')}
      <span class="hint">${say('uploadHint')}</span>
    </div>
    <h2 ?hidden=${!tiles.length}>${say('inStory')}</h2>
    <ul class="tiles own" ?hidden=${!tiles.length}>
      ${tiles}
    </ul>
    <details ?hidden=${!recordings.length}>
      <summary>${say('recordings', recordings.length)}</summary>
      <ul class="tiles">
        ${recordings.map(ownTile)}
      </ul>
    </details>
    ${galleryView(store)}`;
}
