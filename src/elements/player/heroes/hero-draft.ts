import { characterArt, type Art } from '../../../art/art.js';
import type { Character } from '../../../art/catalogue/characters.js';
import { heroChoices } from '../../../art/heroes.js';
import { LOOK_CHOICES, readLook, type Look, type LookPart } from '../../../art/look.js';
import { BuiltInPictures } from '../../../files/built-in-pictures.js';
import type { LoadedStory } from '../../../files/loaded-story.js';
import type { Picture } from '../../../files/picture.js';
import { Pictures } from '../../../files/pictures.js';
import type { Actor } from '../../../model/story.js';
import { tidyName, type Hero } from '../../../reader/heroes.js';

/** One personalised actor while the reader is choosing, with the pictures that show the choices. */
export class HeroDraft {
  readonly actor: Actor;
  readonly choices: Art[];
  name: string;
  #look: Actor['look'];
  readonly #changed: () => void;
  /** The story's pictures as its author left them, whatever the reader chose before. */
  readonly #authors: Pictures;
  readonly #builtIns: BuiltInPictures;
  readonly #previews = new Map<string, Picture | null | undefined>();

  constructor(loaded: LoadedStory, key: string, hero: Hero | undefined, changed: () => void) {
    const { story } = loaded;
    this.actor = story.actors.get(key)!;
    this.choices = heroChoices(story, key);
    this.name = hero?.name ?? '';
    this.#look = hero?.look;
    this.#changed = changed;
    this.#builtIns = new BuiltInPictures(story, loaded);
    this.#authors = Object.assign(new Pictures(story, loaded), { onChange: changed });
    void this.#authors.load(this.#authors.nameFor(this.actor.name));
  }

  get hero(): Hero {
    return { name: tidyName(this.name) || undefined, look: this.#look };
  }

  /** The author's own picture of this actor, if there is one. */
  get ownPicture(): Picture | undefined {
    const picture = this.#authors.get(this.#authors.nameFor(this.actor.name));
    return picture && !picture.builtIn ? picture : undefined;
  }

  /** Nothing while the author's own picture is the choice. */
  get character(): Character | undefined {
    const chosen = this.choices.find(({ drawing }) => drawing.id === this.#look?.name);
    return (chosen ?? (this.ownPicture ? undefined : this.choices[0]))?.drawing as Character | undefined;
  }

  get look(): Look {
    return readLook(this.#options).look;
  }

  get #options(): string[] {
    return (this.#look ?? this.actor.look)?.options ?? [];
  }

  /** A new character starts as it was drawn. With none, it is the author's picture again. */
  pickCharacter(id?: string): void {
    this.#look = id ? { name: id, options: [] } : undefined;
    this.#changed();
  }

  pickOption(part: LookPart, option: string): void {
    const others = this.#options.filter(
      (each) => !LOOK_CHOICES[part].some((choice) => choice.option === each),
    );
    this.#look = { name: this.character!.id, options: [...others, option] };
    this.#changed();
  }

  /** Its URL, once it has loaded. */
  preview(character: Character, look?: Look): string | undefined {
    const art = characterArt(character, look);
    const key = art.path + JSON.stringify(art.look);
    if (!this.#previews.has(key)) {
      this.#previews.set(key, undefined);
      this.#builtIns.loadArt(art).then(
        (picture) => (this.#previews.set(key, picture), this.#changed()),
        // The next render asks again.
        () => this.#previews.delete(key),
      );
    }
    return this.#previews.get(key)?.src;
  }

  close(): void {
    this.#authors.close();
    this.#builtIns.close();
  }
}
