import { readNumber } from '../actions/arguments.js';
import { anyOf, type Slot } from '../model/argument.js';
import type { Directive, DirectiveRecord } from '../model/feature.js';
import { hasImageExtension } from '../model/image-types.js';
import { nameKey } from '../model/names.js';
import { commented, refuse, withValue } from './directives.js';
import { plain } from './source.js';

export const LANGUAGE = /^[a-z]{2,3}(-\w{2,8})*$/i;

/** Each of these needs a value, and takes a comment unless it ends in prose. */
export const about = (name: string, slots: Slot[], read: Directive): DirectiveRecord => ({
  name,
  arguments: slots,
  read: slots.at(-1) === 'text' ? withValue(read) : commented(withValue(read)),
});

const readActor: Directive = (rest, parser) => {
  const [name = '', ...details] = rest.split(',');
  if (!name.trim() || hasImageExtension(name.trim())) return refuse(parser);
  const actor = parser.actor(name);
  let image: string | undefined;
  for (const detail of details.filter((part) => part.trim())) {
    const facing = /^mira(?:a|hacia)?(?:la)?(izquierda|derecha)$/.exec(nameKey(detail));
    if (facing) actor.drawnFacingLeft = facing[1] === 'izquierda';
    else if (nameKey(detail) === 'conanimos') actor.hasMoods = true;
    // A height that lacks its comma or its word must not pass for a picture's name.
    else if (/(^ *|\balto\W*)\d[\d.]* *$|^ *alto\b[^.]*$/i.test(detail)) {
      actor.height = readNumber(/^ *alto(.*)/i.exec(detail)?.[1] ?? '', 'percent');
      if (!actor.height) return refuse(parser);
    } else if (image) return refuse(parser);
    else actor.image = image = parser.file(detail, 'image');
  }
};

/** The directives that tell about the story. */
export const ABOUT: DirectiveRecord[] = [
  about('titulo', ['text'], (rest, parser) => void (parser.story.title = parser.text(rest))),
  about('autor', ['text'], (rest, { story }) => void (story.author = plain(rest))),
  about('portada', ['image'], (rest, parser) => void (parser.story.cover = parser.file(rest, 'image'))),
  about('id', ['word'], (rest, { story }) => void (story.id = plain(rest))),

  about('sinopsis', ['text'], (rest, { story }) => {
    story.synopsis = story.synopsis ? `${story.synopsis} ${plain(rest)}` : plain(rest);
  }),

  about('edad', ['number'], (rest, parser) => {
    const age = /^\+?(\d{1,3})(?!\d)/.exec(rest);
    if (!age) return refuse(parser);
    parser.story.age = +age[1]!;
  }),

  about('idioma', ['word'], (rest, parser) => {
    if (!LANGUAGE.test(rest)) return refuse(parser);
    parser.story.language = rest.toLowerCase();
  }),

  about('actor', ['actor', { kinds: ['image', 'detail'], repeats: true }], readActor),

  about('describir', [anyOf('image', 'sound', 'actor'), 'text'], (rest, parser) => {
    const [, name, text] = /^([^,]+),(.+)/.exec(rest) ?? [];
    if (!text) return refuse(parser);
    parser.story.descriptions.set(nameKey(plain(name!)), parser.text(text));
  }),
];
