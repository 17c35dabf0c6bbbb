import { everyLine } from '../model/endings.js';
import type { Story } from '../model/story.js';
import { backgroundArt, type Art } from './art.js';
import type { BackgroundEntry } from './catalogue/backgrounds.js';
import { backgroundSetBy, linesEverywhere } from './mentions.js';
import { backgroundFor } from './names/scenery.js';

/**
 * The built-in background of each scene that a reader can reach with no named one showing, by key. A scene whose
 * name says no place keeps that of the scene before it.
 */
export function sceneBackgrounds(story: Story): Map<string, Art> {
  const anywhere = [...everyLine(linesEverywhere(story))].flatMap(({ links = [] }) => links);
  const ways = new Map<
    string,
    { own?: BackgroundEntry; next: string[]; seen: Set<BackgroundEntry | undefined> }
  >();
  const [opening = ''] = story.scenes.keys();
  const visits: [key: string, before?: BackgroundEntry][] = [[opening]];

  for (const [key, before] of visits) {
    const scene = story.scenes.get(key);
    if (!scene || scene.background) continue;
    if (!ways.has(key)) {
      const named = scene.lines.findIndex(backgroundSetBy);
      const lines = [...everyLine(named < 0 ? scene.lines : scene.lines.slice(0, named))];
      const links = lines.flatMap(({ links = [], explores }) => (explores ? [...links, ...anywhere] : links));
      ways.set(key, {
        own: backgroundFor(scene.name),
        next: links.map((link) => link.scene),
        seen: new Set(),
      });
    }
    const { own, next, seen } = ways.get(key)!;
    const shown = own ?? before;
    if (seen.has(shown)) continue;
    seen.add(shown);
    for (const each of next) visits.push([each, shown]);
  }

  const backgrounds = new Map<string, Art>();
  for (const [key, { own, seen }] of ways) {
    const fitting = [...seen].flatMap((entry) => (entry ? backgroundArt(entry) : []));
    if (fitting[0])
      backgrounds.set(key, own ? fitting[0] : { ...fitting[0], keeps: fitting.map(({ path }) => path) });
  }
  return backgrounds;
}
