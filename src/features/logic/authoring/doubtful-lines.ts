// Conditions and options that are valid, but most likely do not do what their author meant.
import { TAG } from '../../../guion/decision.js';
import { doubtsIn, namesScene, type Doubt } from '../../../guion/doubts.js';
import { isForcedNarration } from '../../../guion/source.js';
import type { Problem } from '../../../model/diagnostic.js';
import type { Inspection } from '../../../model/inspection.js';
import { nameKey } from '../../../model/names.js';
import type { Source } from '../../../model/parser.js';
import type { DecisionLine, Line } from '../../../model/story.js';

const OPENED_CONDITION = /[[(] *s[ií] +(?:no +)?([\p{L}\d_]+) *([^[\]()]*)[\])]?/giu;

/** `Hola [si tiene llave]`, and an option's `(si monedas > 3)`. Prose may say "(si quieres)". */
function shownCondition(text: string, { story, declarations, vocabulary }: Inspection): Doubt {
  const isDeclared = (kind: string, key: string): boolean =>
    declarations.some((it) => it.kind === kind && nameKey(it.name) === key);
  for (const [written, word, rest] of text.matchAll(OPENED_CONDITION)) {
    const [key, subject] = [nameKey(word!), nameKey(rest!)];
    const term = vocabulary.words.get('expression')!.get(key);
    const isNamed = isDeclared('thing', subject) || story.actors.has(subject) || story.scenes.has(subject);
    const isCondition = isDeclared('variable', key)
      ? /^([=<>!]|$)/.test(rest!)
      : term && !term.follows && isNamed;
    if (isCondition) return ['condition', written];
  }
}

const MISWRITTEN_MARK =
  /(?:[[({] *(?:respuestas? +)?| )correct[ao]s?(?: *[:=] *([^[\](){}]+?))? *(?:[\])}]|$)|[✓✔✅]\ufe0f? *$/giu;

/** `Lima (correcta)`, `Lima [correcta` and `Lima ✅`, which score nothing and show the pupil the answer. */
function shownMark(text: string): Doubt {
  for (const { 0: found, 1: answers, index } of text.matchAll(MISWRITTEN_MARK)) {
    const word = found.trim();
    // `Es correcta` is an option's own text, and so is a tick alone.
    if (!index || /^\[ *correct.*\]$/i.test(word) || /^\p{L}[^\]]*$/u.test(word)) continue;
    const replacement = answers ? `[correcta: ${answers}]` : '[correcta]';
    return { cause: 'right-mark', values: [word, replacement], fix: { word, replacement } };
  }
}

function doubtAboutLine(line: Line, { text }: Source, inspection: Inspection): Doubt {
  if (line.kind !== 'decision')
    return /^(narrate|say)$/.test(line.kind) && !isForcedNarration(text) && shownCondition(text, inspection);
  return (line as DecisionLine).options
    .map((option) => shownMark(option.text) || (!option.condition && shownCondition(option.text, inspection)))
    .find(Boolean);
}

function doubtAboutDirective({ directive, rest }: Source, inspection: Inspection): Doubt {
  if (directive === 'si') return nameKey(rest) === 'no' && ['sino', rest];
  if (directive === 'final') return shownCondition(rest, inspection);
  if (directive === 'preguntar') return shownMark(rest);
  if (directive !== 'opcion') return;
  const label = rest.replace(TAG, '').trim();
  const target = /=([^=]+)$/.exec(label)?.[1]!.trim();
  if (target && namesScene(target, inspection.story)) return ['option-jump', target];
  return label === rest && (shownMark(rest) || shownCondition(rest, inspection));
}

export const doubtfulLines = (inspection: Inspection): Problem[] =>
  doubtsIn(inspection, doubtAboutLine, doubtAboutDirective);
