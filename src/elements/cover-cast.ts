// A built-in background alone makes an empty cover, so the story's main characters stand on it.
import { css, html } from 'lit';
import type { LoadedStory } from '../files/loaded-story.js';
import type { Picture } from '../files/picture.js';
import { everyLine } from '../model/endings.js';
import { ACTOR_HEIGHT, STAGE_HEIGHT } from '../model/geometry.js';
import type { Story } from '../model/story.js';

const MOST = 3;
/** They stand nearer than they do in a scene. */
const ENLARGEMENT = 1.25;

/** The names of those who say and do the most, the first first. */
function mainCharacters({ scenes }: Story): string[] {
  const counts = new Map<string, number>();
  for (const { lines } of scenes.values())
    for (const { actor } of everyLine(lines)) if (actor) counts.set(actor, (counts.get(actor) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!).slice(0, MOST);
}

export async function loadCoverCast({ story, pictures }: LoadedStory): Promise<Picture[]> {
  const files = mainCharacters(story).map((name) => pictures.nameFor(name));
  await Promise.all(files.map((file) => pictures.load(file)));
  const cast = new Set(files.flatMap((file) => pictures.get(file) ?? []));
  // The loaded pictures themselves go on show, since a zip's addresses do not last.
  for (const picture of cast) {
    const share = Math.min(0.55, ((picture.builtIn?.height ?? ACTOR_HEIGHT) * ENLARGEMENT) / STAGE_HEIGHT);
    picture.alt = '';
    picture.style.height = `${share * 100}%`;
  }
  return [...cast];
}

export const coverCast = (cast?: Picture[]): unknown => cast && html`<div class="cover-cast">${cast}</div>`;

export const coverCastStyles = css`
  .cover-cast {
    position: absolute;
    inset: -22% 8% 22%;
    display: flex;
    align-items: flex-end;
    justify-content: center;
    gap: 3%;
    direction: ltr;
    pointer-events: none;
  }
  .cover-cast img {
    position: static;
    width: auto;
    min-width: 0;
    object-fit: contain;
    object-position: bottom;
  }
  /* They face the first. */
  .cover-cast img + img {
    transform: scaleX(-1);
  }
`;
