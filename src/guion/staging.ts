import { readNumber } from '../actions/arguments.js';
import type { Directive, DirectiveRecord } from '../model/feature.js';
import { nameKey } from '../model/names.js';
import type { MusicLine, PauseLine } from '../model/story.js';
import { commented, refuse, withValue } from './directives.js';

export const readPause: Directive = commented((rest, parser): PauseLine | undefined => {
  const seconds = readNumber(rest.replace(/ ?(s|segundos?)$/i, ''), 'seconds');
  return seconds === undefined ? refuse(parser) : { kind: 'pause', line: parser.source.line, seconds };
});

/** The directives that stage a scene. */
export const STAGING: DirectiveRecord[] = [
  {
    name: 'final',
    arguments: ['text'],
    read: (rest, parser) => ({
      kind: 'ending',
      line: parser.source.line,
      text: rest ? parser.text(rest) : undefined,
      stops: true,
      ends: true,
    }),
  },
  {
    name: 'ir',
    arguments: ['scene'],
    read: withValue((rest, parser) => ({
      kind: 'jump',
      line: parser.source.line,
      links: [parser.link(rest)],
      stops: true,
    })),
  },
  {
    name: 'musica',
    arguments: ['sound'],
    read: commented(
      withValue((rest, parser): MusicLine => ({
        kind: 'music',
        line: parser.source.line,
        file: nameKey(rest) === 'no' ? undefined : parser.file(rest, 'sound'),
      })),
    ),
  },
  { name: 'pausa', arguments: ['seconds'], read: readPause },
  {
    name: 'juntos',
    closer: 'finjuntos',
    read(rest, parser) {
      const opener = parser.source;
      if (rest && rest[0] !== '#') refuse(parser);
      const { lines } = parser.block(opener, ['finjuntos']);
      return { kind: 'together', line: opener.line, blocks: [lines], exhaustive: true };
    },
  },
];
