import { BACKGROUNDS } from '../../art/catalogue/backgrounds.js';
import { CHARACTERS } from '../../art/catalogue/characters.js';
import { THINGS } from '../../art/catalogue/things.js';
import { LOOK_CHOICES } from '../../art/look.js';
import { writeName } from '../../guion/write.js';
import type { ArgumentKind } from '../../model/argument.js';
import type { Inspection } from '../../model/inspection.js';
import { kindOfFile } from '../../model/media-types.js';
import { nameKey } from '../../model/names.js';
import type { Term } from '../../model/vocabulary.js';
import { toAuthor } from '../preview/placing.js';
import { wantedScenes } from '../story/analysis.js';
import { words, type Language } from '../words/say.js';
import { kindsOf, type Kind } from './expectation.js';

export interface Suggestion {
  label: string;
  help: string;
  /** What is typed for it. A `|` is where the cursor stays. */
  text: string;
  /** More is expected after it, so the suggestions open again. */
  goesOn?: boolean;
  /** It is of the gallery, not of this story, and so comes after the story's own. */
  isBuiltIn?: boolean;
}

export interface Knowledge {
  inspection: Inspection;
  paths: string[];
  language: Language;
}

const named = (label: string, help: string): Suggestion => ({ label, help, text: writeName(label) });

const followedBy = (after: string, list: Suggestion[]): Suggestion[] =>
  list.map((it) => ({ ...it, text: it.text + after, goesOn: after === ', ' }));

function directive({ name, arguments: slots, closer, help }: Term, language: Language): Suggestion {
  const opening = slots.length ? `@${name} |` : closer ? `@${name}\n|` : `@${name}`;
  const text = closer ? `${opening}\n@${closer}` : opening;
  return { label: `@${name}`, help: help[language], text, goesOn: slots.length > 0 };
}

/** A movement comes with a point, which the stage then lets the author drag. */
function action(
  { name, arguments: slots, help, example }: Term,
  { inspection, language }: Knowledge,
): Suggestion {
  const { x, y } = toAuthor(inspection.story.space, { x: 500, y: 500 });
  const isPoint = kindsOf(slots[0]).includes('x') && /\d/.test(example);
  const goesOn = !isPoint && example.split(',').length > 2;
  return {
    label: name,
    help: help[language],
    text: name + (isPoint ? `, ${x}, ${y})` : goesOn ? ', |)' : ')'),
    goesOn,
  };
}

/** One of the language's own words, with the mark that its example has after it. */
function word({ name, example, help }: Term, language: Language): Suggestion {
  const mark = example.replace(/^\[/, '').startsWith(name)
    ? example.charAt(example.indexOf(name) + name.length)
    : '';
  return { label: name, help: help[language], text: name + mark, goesOn: !!mark && mark !== ']' };
}

/** Everything of a kind that the language, the gallery and this story offer. */
export function suggestionsOf(kind: Kind, knowledge: Knowledge): Suggestion[] {
  const { inspection, paths, language } = knowledge;
  const { story, vocabulary, declarations, ownActions } = inspection;
  const say = words.in(language);
  const described = (name: string, help: string): Suggestion =>
    named(name, story.descriptions.get(nameKey(name)) ?? help);
  const actors = (): Suggestion[] =>
    [...story.actors.values()].map(({ name }) => described(name, say('kindActor')));
  const files = (wanted: string, help: string): Suggestion[] =>
    paths.filter((path) => kindOfFile(path) === wanted).map((path) => described(path, help));
  const builtIn = (
    entries: { label: string; description: string }[],
    spell = (label: string) => label.toLowerCase(),
  ): Suggestion[] =>
    story.noArt
      ? []
      : entries.map(({ label, description }) => ({
          ...named(spell(label), say('kindArt', description)),
          isBuiltIn: true,
        }));
  const cast = CHARACTERS.filter(({ label }) => !label.includes(' ') && !story.actors.has(nameKey(label)));

  const own: Partial<Record<Kind, () => Suggestion[]>> = {
    directive: () => [...vocabulary.directives.values()].map((term) => directive(term, language)),
    action: () => [
      ...[...vocabulary.actions]
        .filter(([key]) => !ownActions.has(key))
        .map(([, term]) => action(term, knowledge)),
      ...followedBy(
        '|)',
        [...ownActions.keys()].map((key) => named(story.actions.get(key)?.name ?? key, say('kindOwnAction'))),
      ),
    ],
    actor: actors,
    doer: () => followedBy(', ', [...actors(), ...builtIn(cast, String)]),
    speaker: () => followedBy(': ', actors()),
    manner: () => followedBy('): ', suggestionsOf('mood', knowledge)),
    scene: () => [...story.scenes.values()].map(({ name, line }) => named(name, say('kindScene', line))),
    heading: () => [
      ...wantedScenes(inspection).map(({ name }) => named(name, say('kindWanted'))),
      ...builtIn(BACKGROUNDS),
    ],
    background: () => [...files('image', say('kindImage')), ...builtIn(BACKGROUNDS)],
    image: () => files('image', say('kindImage')),
    sound: () => files('sound', say('kindSound')),
    translation: () => files('translation', say('kindTranslation')),
    prop: () => [...files('image', say('kindImage')), ...builtIn(THINGS)],
    look: () => [
      ...CHARACTERS.map(({ id, label, description }) =>
        named(nameKey(label) === id ? label.toLowerCase() : id, say('kindArt', description)),
      ),
      ...Object.values(LOOK_CHOICES).flatMap((choices) =>
        choices.map(({ option }) => named(option, say('kindLook'))),
      ),
    ],
  };
  const terms = [...(vocabulary.words.get(kind as ArgumentKind)?.values() ?? [])];
  return [
    ...terms.filter(({ follows }) => !follows).map((term) => word(term, language)),
    ...declarations
      .filter((it) => it.kind === kind)
      .map(({ name, line }) => named(name, say('kindDeclared', line))),
    ...(own[kind]?.() ?? []),
  ];
}
