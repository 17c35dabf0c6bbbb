// Lines that are valid, but most likely do not do what their author meant.
import { readArguments, withSideTwice } from '../actions/arguments.js';
import { actionIn, bracketedParts } from '../guion/action-line.js';
import { doubtsIn, namesScene, type Doubt } from '../guion/doubts.js';
import { isForcedNarration, plain } from '../guion/source.js';
import type { Problem } from '../model/diagnostic.js';
import type { Inspection } from '../model/inspection.js';
import { nameKey } from '../model/names.js';
import type { Source } from '../model/parser.js';
import type { DecisionLine, Line, Story } from '../model/story.js';

const MOST_WORDS_IN_A_NAME = 8;

/** `Luis, reir` and `(reir, Luis)` */
function bareAction(text: string, { actors, actions }: Story): Doubt {
  const [first = '', second = '', ...others] = text
    .replace(/^[^\p{L}\d$]+|([^)） .])[)） .]+$/gu, '$1')
    .split(',')
    .map(plain);
  const fits = (who: string, what: string): boolean => actors.has(nameKey(who)) && actions.has(nameKey(what));
  const parts = fits(first, second) ? [first, second] : fits(second, first) && [second, first];
  return parts && ['action', text, [...parts, ...others].join(', ')];
}

/** `(Lobo, entrar, derecha)`, where nothing else makes `Lobo` an actor. `(Primero, mirar)` may well be prose. */
function unknownDoer(text: string, story: Story): Doubt {
  const parts = (text[0] === '(' && bracketedParts(text)) || [];
  const action = actionIn(parts, story);
  const args = action?.givesWay && readArguments(withSideTwice(parts.slice(2), action), action);
  // Any words pass for a thing or an actor, so only one of them counts.
  return !!args && args.length > 0 && !/^\S+ /.test(`${args[0]}`) && ['doer', plain(parts[0]!)];
}

/** `Luis: {¿Vamos?: Sí=mar}`, and a decision without its `{`. */
function shownDecision(text: string, story: Story): Doubt {
  const option = [...text.matchAll(/=([^=;{}]+)[;}]/g)].find(([, name]) => namesScene(name!, story));
  return option && ['decision', option[0].slice(0, -1)];
}

/** `Al mar=mar A casa=casa`, which is one option. */
function joinedOptions(text: string, story: Story): Doubt {
  for (const piece of text.split('=').slice(1)) {
    const words = piece.trim().split(' ');
    for (let count = Math.min(words.length - 1, MOST_WORDS_IN_A_NAME); count > 0; count--) {
      const name = words.slice(0, count).join(' ');
      if (namesScene(name, story)) return ['options', text, name];
    }
  }
}

function doubtAboutLine(line: Line, { text }: Source, { story }: Inspection): Doubt {
  if (line.kind === 'decision')
    return (line as DecisionLine).options.map((option) => joinedOptions(option.text, story)).find(Boolean);
  if (isForcedNarration(text) || !/^(narrate|say)$/.test(line.kind)) return;
  return (
    (line.kind === 'narrate' && (unknownDoer(text, story) || bareAction(text, story))) ||
    shownDecision(text, story)
  );
}

export const checkLines = (inspection: Inspection): Problem[] => doubtsIn(inspection, doubtAboutLine);
