import type { Directive, DirectiveRecord } from '../model/feature.js';
import { nameKey } from '../model/names.js';
import type { Parser } from '../model/parser.js';
import { AMBIENCES } from '../model/state.js';
import type { AmbienceLine, BackgroundLine } from '../model/story.js';
import { about, LANGUAGE } from './about.js';
import { commented, refuse } from './directives.js';
import { personalise } from './personalise.js';
import { plain } from './source.js';

/** Only a warning, `bad-arguments.NAME`, since a released guion that has one of these names must still play. */
const passOver = (parser: Parser): undefined => parser.report(`bad-arguments.${parser.source.directive}`);

const readLook: Directive = (rest, parser) => {
  const [who, ...parts] = rest.split(',');
  const [name, ...options] = parts.map(plain).filter(Boolean);
  if (!who || !name) return passOver(parser);
  parser.actor(who).look = { name, options };
};

/** The core's directives that load only for a guion that may use them. */
export const LATE_DIRECTIVES: DirectiveRecord[] = [
  about('carpeta', ['word'], (rest, { story }) => void (story.folder = plain(rest))),

  about('escenario', ['word'], (rest, parser) => {
    const match = /^(?:([1-9]\d{0,4})[x×*]([1-9]\d{0,4}))?,?(centro|esquina)?$/.exec(nameKey(rest));
    if (!match) return refuse(parser);
    const [, width, height, origin] = match;
    const { space } = parser.story;
    if (width) Object.assign(space, { width: +width, height: +height! });
    space.centred = origin === 'centro';
  }),

  about('traduccion', ['word', 'translation', 'text'], (rest, parser) => {
    const [language = '', file = '', ...credit] = rest.split(',');
    if (!LANGUAGE.test(language.trim()) || !file.trim()) return refuse(parser);
    parser.story.translations.push({
      language: language.trim().toLowerCase(),
      file: parser.file(file, 'translation'),
      credit: plain(credit.join()) || undefined,
    });
  }),

  {
    name: 'fondo',
    arguments: ['image'],
    read: commented((rest, parser): BackgroundLine | undefined =>
      rest
        ? { kind: 'background', line: parser.source.line, background: parser.file(rest, 'image') }
        : passOver(parser),
    ),
  },
  {
    name: 'ambiente',
    arguments: ['ambience'],
    read: commented((rest, parser): AmbienceLine | undefined => {
      const ambience = AMBIENCES.find((name) => name === nameKey(rest));
      if (ambience || nameKey(rest) === 'no') return { kind: 'ambience', line: parser.source.line, ambience };
      return parser.report('bad-arguments.ambiente', [rest], () => AMBIENCES);
    }),
  },
  { name: 'aspecto', arguments: ['actor', { kinds: ['look'], repeats: true }], read: commented(readLook) },
  {
    name: 'personalizar',
    arguments: ['actor'],
    read: commented((rest, parser) => {
      if (!rest || rest.includes(',')) return passOver(parser);
      parser.actor(rest).personalised = true;
      parser.story.personalise = (text, wording) => personalise(text, parser.story, wording);
    }),
  },
  {
    name: 'dibujos',
    arguments: ['word'],
    read: commented((rest, parser) => {
      if (!/^(no|si)$/.test(nameKey(rest))) return passOver(parser);
      parser.story.noArt = nameKey(rest) === 'no';
    }),
  },
  {
    name: 'voces',
    arguments: ['word', 'translation'],
    read: commented((rest, parser) => {
      const [language = '', file = '', extra] = rest.split(',');
      if (!LANGUAGE.test(language.trim()) || !file.trim() || extra) return passOver(parser);
      (parser.story.voices ??= []).push({
        language: language.trim().toLowerCase(),
        file: parser.file(file, 'translation'),
      });
    }),
  },
];
