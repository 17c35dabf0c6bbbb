import { readNumber } from '../actions/arguments.js';
import type { Directive } from '../model/feature.js';
import { hasImageExtension } from '../model/media-types.js';
import { nameKey } from '../model/names.js';
import type { Parser } from '../model/parser.js';
import { plain, withoutComment } from './source.js';

const LANGUAGE = /^[a-z]{2,3}(-\w{2,8})*$/i;

const PROSE = /titulo|autor|sinopsis|describir|traduccion/;

export const refuse = (parser: Parser): undefined =>
  parser.report(`bad-directive.${parser.source.directive}`);

/** A directive that needs something after its name. */
export const withValue =
  (read: Directive): Directive =>
  (rest, parser) =>
    rest ? read(rest, parser) : refuse(parser);

/** A directive that takes no prose, so that a `#` can only start a comment. */
export const commented =
  (read: Directive): Directive =>
  (rest, parser) =>
    read(withoutComment(rest), parser);

function addToSynopsis(text: string, { story }: Parser): void {
  story.synopsis = story.synopsis ? `${story.synopsis} ${plain(text)}` : plain(text);
}

const DIRECTIVES: Record<string, Directive> = {
  titulo: (rest, parser) => void (parser.story.title = parser.text(rest)),
  autor: (rest, { story }) => void (story.author = plain(rest)),
  sinopsis: addToSynopsis,
  portada: (rest, parser) => void (parser.story.cover = parser.file(rest, 'image')),
  id: (rest, { story }) => void (story.id = plain(rest)),
  carpeta: (rest, { story }) => void (story.folder = plain(rest)),

  edad(rest, parser) {
    const age = /^\+?(\d{1,3})(?!\d)/.exec(rest);
    if (!age) return refuse(parser);
    parser.story.age = +age[1]!;
  },

  idioma(rest, parser) {
    if (!LANGUAGE.test(rest)) return refuse(parser);
    parser.story.language = rest.toLowerCase();
  },

  escenario(rest, parser) {
    const match = /^(?:([1-9]\d{0,4})[x×*]([1-9]\d{0,4}))?,?(centro|esquina)?$/.exec(nameKey(rest));
    if (!match) return refuse(parser);
    const [, width, height, origin] = match;
    const { space } = parser.story;
    if (width) Object.assign(space, { width: +width, height: +height! });
    space.centred = origin === 'centro';
  },

  actor(rest, parser) {
    const [name = '', ...details] = rest.split(',');
    if (!name.trim() || hasImageExtension(name.trim())) return refuse(parser);
    const actor = parser.actor(name);
    let image: string | undefined;
    for (const detail of details.filter((part) => part.trim())) {
      // A height that lacks its comma or its word must not pass for a picture's name.
      if (/(^ *|\balto\W*)\d[\d.]* *$|^ *alto\b[^.]*$/i.test(detail)) {
        actor.height = readNumber(/^ *alto(.*)/i.exec(detail)?.[1] ?? '', 'percent');
        if (!actor.height) return refuse(parser);
      } else if (image) return refuse(parser);
      else actor.image = image = parser.file(detail, 'image');
    }
  },

  describir(rest, parser) {
    const [, name, text] = /^([^,]+),(.+)/.exec(rest) ?? [];
    if (!text) return refuse(parser);
    parser.story.descriptions.set(nameKey(plain(name!)), parser.text(text));
  },

  traduccion(rest, parser) {
    const [language = '', file = '', ...credit] = rest.split(',');
    if (!LANGUAGE.test(language.trim()) || !file.trim()) return refuse(parser);
    parser.story.translations.push({
      language: language.trim().toLowerCase(),
      file: parser.file(file, 'translation'),
      credit: plain(credit.join()) || undefined,
    });
  },
};

/** The directives that tell about the story. */
export const ABOUT = new Map(
  Object.entries(DIRECTIVES).map(([name, read]) => [
    name,
    PROSE.test(name) ? withValue(read) : commented(withValue(read)),
  ]),
);
