import type { Inspection } from '../../authoring/inspect.js';
import { plain } from '../../guion/source.js';
import { writeName } from '../../guion/write.js';
import { nameKey } from '../../model/names.js';
import { wantedScenes } from '../story/analysis.js';
import { directiveLines } from '../story/edits.js';
import { isPicture, isSound } from '../files/names.js';
import { toAuthor } from '../preview/placing.js';
import * as HELP from '../words/help.js';
import { words, type Language } from '../words/say.js';
import type { Kind } from './expectation.js';

export interface Suggestion {
  label: string;
  help: string;
  /** What is typed for it, if not the label. A `|` is where the cursor stays. */
  text?: string;
  /** More is expected after it, so the suggestions open again. */
  goesOn?: boolean;
}

export interface Knowledge {
  inspection: Inspection;
  paths: string[];
  language: Language;
}

const BLOCKS = new Map([
  ['@si', '@si |\n@finsi'],
  ['@elegir', '@elegir |\n@opcion \n@opcion \n@finelegir'],
  ['@accion', '@accion |\n@finaccion'],
  ['@cuando', '@cuando |\n@fincuando'],
  ['@juntos', '@juntos\n|\n@finjuntos'],
  ['@mapa', '@mapa\n|\n@finmapa'],
]);

/** Everything of a kind that the language and this story offer. */
export function suggestionsOf(kind: Kind, { inspection, paths, language }: Knowledge): Suggestion[] {
  const { story, rawLines } = inspection;
  const say = words.in(language);
  const named = (label: string, help: string): Suggestion => ({ label, help, text: writeName(label) });
  const taught = (table: HELP.Help[]): Suggestion[] =>
    table.map((row) => {
      const label = HELP.wordOf(row);
      const next = row[0].charAt(label.length);
      return {
        label,
        help: HELP.helpText(row, language),
        text: BLOCKS.get(label) ?? label + next,
        goesOn: !!next,
      };
    });
  const declared = (directive: string): Suggestion[] =>
    directiveLines(rawLines, directive).map(({ rest, line }) =>
      named(plain(rest.split(/[,=]/)[0]!).replace(/^(el|la|los|las|una?) /i, ''), say('kindDeclared', line)),
    );
  const described = (name: string, help: string): Suggestion =>
    named(name, story.descriptions.get(nameKey(name)) ?? help);
  const actors = (after = ''): Suggestion[] =>
    [...story.actors.values()].map(({ name }) => ({
      ...described(name, say('kindActor')),
      text: writeName(name) + after,
      goesOn: after === ', ',
    }));
  const action = (row: HELP.Help): Suggestion => {
    const label = HELP.wordOf(row);
    const [first] = story.actions.get(nameKey(label))!.parameters;
    const { x, y } = toAuthor(story.space, { x: 500, y: 500 });
    const rest = first === 'x' ? `, ${x}, ${y})` : first ? ', |)' : ')';
    return {
      label,
      help: HELP.helpText(row, language),
      text: label + rest,
      goesOn: !!first && first !== 'x',
    };
  };

  const lists: Record<Kind, () => Suggestion[]> = {
    directive: () => taught(HELP.DIRECTIVES),
    condition: () => taught(HELP.CONDITIONS),
    trait: () => taught(HELP.TRAITS),
    stat: () => taught(HELP.STATS),
    action: () => [
      ...HELP.ACTIONS.map(action),
      ...declared('accion').map((it) => ({ ...it, text: `${it.text}|)` })),
    ],
    actor: actors,
    doer: () => actors(', '),
    speaker: () => actors(': '),
    scene: () => [...story.scenes.values()].map(({ name, line }) => named(name, say('kindScene', line))),
    wanted: () => wantedScenes(inspection).map(({ name }) => named(name, say('kindWanted'))),
    image: () => paths.filter(isPicture).map((path) => described(path, say('kindImage'))),
    sound: () => paths.filter(isSound).map((path) => described(path, say('kindSound'))),
    variable: () => declared('variable'),
    thing: () => declared('objeto'),
    verb: () => [...HELP.VERBS.split(' ').map((verb) => named(verb, say('kindVerb'))), ...declared('verbo')],
    direction: () => HELP.DIRECTIONS.split(' ').map((way) => named(way, say('kindDirection'))),
  };
  return lists[kind]();
}
