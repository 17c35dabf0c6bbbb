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

function doubtAboutLine(line: Line, { text }: Source, inspection: Inspection): Doubt {
  if (line.kind !== 'decision')
    return /^(narrate|say)$/.test(line.kind) && !isForcedNarration(text) && shownCondition(text, inspection);
  return (line as DecisionLine).options
    .map((option) => !option.condition && shownCondition(option.text, inspection))
    .find(Boolean);
}

function doubtAboutDirective({ directive, rest }: Source, inspection: Inspection): Doubt {
  if (directive === 'si') return nameKey(rest) === 'no' && ['sino', rest];
  if (directive === 'final') return shownCondition(rest, inspection);
  if (directive !== 'opcion') return;
  const label = rest.replace(TAG, '').trim();
  const target = /=([^=]+)$/.exec(label)?.[1]!.trim();
  if (target && namesScene(target, inspection.story)) return ['option-jump', target];
  return label === rest && shownCondition(rest, inspection);
}

export const doubtfulLines = (inspection: Inspection): Problem[] =>
  doubtsIn(inspection, doubtAboutLine, doubtAboutDirective);
