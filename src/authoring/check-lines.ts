// Lines that are valid, but most likely do not do what their author meant.
import { readArguments, withSideTwice } from '../actions/arguments.js';
import { readMood } from '../actions/moods.js';
import { charactersCalled } from '../art/cast.js';
import { actionIn, bracketedParts } from '../guion/action-line.js';
import { doubtsIn, namesScene, type Doubt } from '../guion/doubts.js';
import { asWritten, isForcedNarration, plain } from '../guion/source.js';
import { meantAction } from '../i18n/diagnostics/meant-action.js';
import type { Problem } from '../model/diagnostic.js';
import { linesOf } from '../model/endings.js';
import type { Inspection } from '../model/inspection.js';
import { nameKey, namesIn } from '../model/names.js';
import type { Source } from '../model/parser.js';
import type { DecisionLine, Line, Story } from '../model/story.js';
import { bodyOf, brokenHeadingIn, enclosing, insideOf } from './brackets.js';

const MOST_WORDS_IN_A_NAME = 8;

/** `Luis, reir` and `(reir, Luis)` */
function bareAction(source: Source, { story, vocabulary }: Inspection): Doubt {
  const [first = '', second = '', ...others] = bodyOf(source)
    .replace(/^[^\p{L}\d$]+|([^)） .])[)） .]+$/gu, '$1')
    .split(',')
    .map((part) => part.trim());
  const fits = (who: string, what: string): boolean =>
    story.actors.has(nameKey(plain(who))) &&
    // `Ana, mirar es gratis` has no bracket, and only everyday words.
    (story.actions.has(nameKey(what)) ||
      (vocabulary.actions.has(nameKey(what)) && source.text.includes(')')));
  const parts = fits(first, second) ? [first, second] : fits(second, first) && [second, first];
  if (!parts) return;
  const inside = [...parts, ...others].join(', ');
  return { cause: 'action', values: [source.text, plain(inside)], fix: enclosing(source, '()', inside) };
}

/** `(Lobo, entrar, derecha)`, where nothing else makes `Lobo` an actor. `(Primero, mirar)` may well be prose. */
function unknownDoer({ text }: Source, { story }: Inspection): Doubt {
  const parts = (text[0] === '(' && bracketedParts(text)) || [];
  const action = actionIn(parts, story);
  const args = action?.givesWay && readArguments(withSideTwice(parts.slice(2), action), action);
  if (!args) return;
  const who = plain(parts[0]!);
  // Any words pass for a thing or an actor, so only a single one is telling.
  return (/^\S+$/.test(`${args[0] ?? ''}`) || !!charactersCalled(who)[0]) && ['doer', who];
}

/** `(Luna, vailar` and `(Luna, rie)`, which the parser takes for narration. */
function misspeltAction(source: Source, { story, vocabulary }: Inspection): Doubt {
  if (source.text[0] !== '(') return;
  const [who = '', what = '', ...args] = insideOf(source, '()').split(',');
  const isOpen = !source.text.includes(')');
  const isActor = story.actors.has(nameKey(plain(who)));
  if (!what.trim() || !(isActor || charactersCalled(plain(who))[0])) return;
  const meant = meantAction(plain(what), [...namesIn(story.actions), ...namesIn(vocabulary.actions)]);
  if (!meant && !(isOpen && isActor)) return;
  const fix = enclosing(source, '()', [who, meant ? ` ${meant}` : what, ...args].join());
  return {
    cause: isOpen ? 'open-action' : 'action',
    values: [source.text, fix.replacement.slice(1, -1)],
    fix,
  };
}

/** `Luna (feliz: Hola` and `Luna feliz): Hola` */
function halfBracketedMood({ text }: Source): Doubt {
  const [word, who, opened, closed] = /^([^():]+?) *(?:\( *(\p{L}+) *| (\p{L}+)\) *):/u.exec(text) ?? [];
  const mood = opened ?? closed;
  if (!mood || !readMood(mood)) return;
  const fix = { word: asWritten(word!), replacement: `${asWritten(who!)} (${mood}):` };
  return { cause: 'open-bracket', values: [fix.word, fix.replacement], fix };
}

/** `Hola, ${nombre` */
function openVariable({ text }: Source): Doubt {
  const [word] = /\$\{\p{L}[\p{L}\d_]*(?![^{]*\})/u.exec(text) ?? [];
  if (!word) return;
  return { cause: 'open-bracket', values: [word, `${word}}`], fix: { word, replacement: `${word}}` } };
}

/** `Luis: {¿Vamos?: Sí=mar}`, and a decision without its `{`. */
function shownDecision(source: Source, { story }: Inspection): Doubt {
  const { text } = source;
  const option = [...text.matchAll(/=([^=;{}]+)[;}]/g)].find(([, name]) => namesScene(name!, story));
  if (!option) return;
  if (text.includes('{') || !text.slice(0, option.index).includes(':'))
    return ['decision', option[0].slice(0, -1)];
  return { cause: 'unopened-decision', values: [text], fix: enclosing(source, '{}') };
}

/** A question on a line of its own that lacks its `{`, with options and a `}` below. */
function unopenedDecisions({ sources, story }: Inspection): Problem[] {
  const shown = new Set([...linesOf(story)].map(({ line }) => line));
  let question: Source | undefined;
  return sources.flatMap((source) => {
    const opener = question;
    const target = /=([^=;}[]+)[^=]*$/.exec(source.text)?.[1];
    const isOption = !source.text.includes('{') && !!target && namesScene(target, story);
    const isClosed = /^\}|\}$/.test(source.text) && (isOption || source.text[0] === '}');
    if (isClosed || !isOption) question = /^[^[{@].*:$/.test(source.text) ? source : undefined;
    if (!opener || !isClosed || !shown.has(source.line)) return [];
    const word = asWritten(opener.text);
    const fix = { word, replacement: `{${word}` };
    return { reason: 'doubtful-line.unopened-decision', line: opener.line, column: opener.column, fix };
  });
}

/** `Al mar=mar A casa=casa` and `Al mar=mar. A casa=casa`, each of which is one option. */
function joinedOptions(text: string, story: Story): Doubt {
  for (const piece of text.split('=').slice(1)) {
    const gaps = [...piece.trimEnd().matchAll(/[ .|/]+/g)].slice(0, MOST_WORDS_IN_A_NAME);
    const gap = gaps.findLast(({ index }) => namesScene(piece.slice(0, index), story));
    if (!gap) continue;
    const name = piece.slice(0, gap.index);
    const fix = { word: `=${name}${gap[0]}`, replacement: `=${name}; ` };
    return { cause: 'options', values: [text, name.trim()], fix };
  }
}

function doubtAboutLine(line: Line, source: Source, inspection: Inspection): Doubt {
  if (line.kind === 'decision')
    return (line as DecisionLine).options
      .map(({ text }) => joinedOptions(text, inspection.story))
      .find(Boolean);
  if (isForcedNarration(source.text) || !/^(narrate|say)$/.test(line.kind)) return;
  const asAction =
    line.kind === 'narrate' &&
    (unknownDoer(source, inspection) || bareAction(source, inspection) || misspeltAction(source, inspection));
  return asAction || shownDecision(source, inspection) || halfBracketedMood(source) || openVariable(source);
}

/** `cueva, cueva.svg]` that nothing leads to, which above the first scene even passes for the title. */
function shownHeading(source: Source): Doubt {
  const name = brokenHeadingIn(source);
  if (!name) return;
  const fix = enclosing(source, '[]');
  return { cause: 'scene', values: [name, fix.replacement], fix };
}

export const checkLines = (inspection: Inspection): Problem[] => [
  ...doubtsIn(inspection, doubtAboutLine, shownHeading),
  ...unopenedDecisions(inspection),
];
