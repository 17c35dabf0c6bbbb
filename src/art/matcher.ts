import { isWebAddress, nameKey } from '../model/names.js';
import type { Story } from '../model/story.js';
import { backgroundArt, characterArt, thingArt, type Art } from './art.js';
import { castOf, stemOf, type ChosenLooks } from './cast.js';
import { backgroundsNamed, picturesActedWith } from './mentions.js';
import { charactersByNoun } from './names/characters.js';
import { backgroundFor, thingFor } from './names/scenery.js';
import { wordsOf } from './names/words.js';
import { sceneBackgrounds } from './scene-backgrounds.js';

/** Says which built-in drawing fits each of a story's names. Whether the author has a file for it is not its business. */
export class ArtMatcher {
  readonly #story: Story;
  /** By actor key. */
  readonly #cast: Map<string, Art>;
  readonly #backgroundNames: Set<string>;
  readonly #costumes: Set<string>;
  #scenes?: Map<string, Art>;

  constructor(story: Story, chosen?: ChosenLooks) {
    this.#story = story;
    this.#cast = castOf(story, chosen);
    this.#backgroundNames = new Set(backgroundsNamed(story).map(({ name }) => name));
    this.#costumes = new Set(picturesActedWith(story).flatMap(({ name, isWorn }) => (isWorn ? name : [])));
  }

  /** For a picture as the guion names it: an actor or its file, a background, a thing or a costume. */
  forName(name: string): Art | undefined {
    const { actors, noArt } = this.#story;
    if (noArt || isWebAddress(name)) return;
    const key = actors.has(nameKey(name))
      ? nameKey(name)
      : [...actors].find(([, { image }]) => image === name)?.[0];
    if (key) return this.#cast.get(key);

    const stem = stemOf(name);
    const background = backgroundFor(stem);
    if (this.#backgroundNames.has(name)) return background && backgroundArt(background);
    // `lobo-feliz.png` is a costume of the author's own wolf, and no other will do.
    const [first, second] = wordsOf(stem);
    if (second && actors.has(first!.text)) return;
    const thing = thingFor(stem);
    const [character] = charactersByNoun(stem);
    if (thing && !(character && this.#costumes.has(name))) return thingArt(thing);
    return character ? characterArt(character) : background && backgroundArt(background);
  }

  /** For a scene that shows with no named background. */
  forScene(key: string): Art | undefined {
    const { scenes, noArt } = this.#story;
    if (noArt) return;
    const own = backgroundFor(scenes.get(key)?.name ?? '');
    return own ? backgroundArt(own) : (this.#scenes ??= sceneBackgrounds(this.#story)).get(key);
  }
}
