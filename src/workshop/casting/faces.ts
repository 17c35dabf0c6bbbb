import { html } from 'lit';
import { applyLook, type Look } from '../../art/look.js';
import { readThroughScript } from '../../files/art-files.js';
import { blobUrl } from '../../files/unpack.js';
import { MOODS, type Mood } from '../../model/mood.js';
import { nameKey } from '../../model/names.js';
import { artUrl, fetchBytes } from '../runtime.js';

/** From `file:`, or another origin without CORS, only its script can hand a drawing over. */
export const fetchDrawing = (path: string): Promise<string> =>
  fetchBytes(artUrl(path)).then(
    (bytes) => new TextDecoder().decode(bytes),
    async (error) => (await readThroughScript(path, artUrl(path))) ?? Promise.reject(error),
  );

/** A character's picture in each mood. Each has a URL of its own, since WebKit shows one fragment of a file. */
export class Faces {
  readonly #urls: Map<Mood, string>;

  constructor(svg: string, look: Look = {}) {
    const dressed = applyLook(svg, look);
    this.#urls = new Map(MOODS.map((mood) => [mood, blobUrl(dressed, 'face.svg')]));
  }

  urlOf(mood: Mood): string {
    return `${this.#urls.get(mood)}#${nameKey(mood)}`;
  }

  close(): void {
    for (const url of this.#urls.values()) URL.revokeObjectURL(url);
  }
}

/** The moods are words of the guion, so they are in Spanish in any workshop. */
export const moodButtons = (faces: Faces, choose: (mood: Mood) => unknown, chosen?: Mood): unknown =>
  html`<div class="moods" lang="es">
    ${MOODS.map(
      (mood) =>
        html`<button class="tile" aria-pressed=${mood === chosen} @click=${() => choose(mood)}>
          <img src=${faces.urlOf(mood)} alt="" draggable="false" /><span>${mood}</span>
        </button>`,
    )}
  </div>`;
