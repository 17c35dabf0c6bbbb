// Names that the language lets through, since an author may mean them, but that look like slips.
import { problemAt } from '../../../guion/problem-at.js';
import { suggest } from '../../../i18n/diagnostics/suggest.js';
import type { Problem } from '../../../model/diagnostic.js';
import type { Inspection } from '../../../model/inspection.js';
import { nameKey } from '../../../model/names.js';
import { mentionsIn } from '../../logic/authoring/mentions.js';
import { logicOf } from '../../logic/model.js';
import { catalogueOf, FIGHTER_STATS, type Subject } from '../model.js';
import { TRAITS } from './words.js';

/** `fuersa 5` is an author's own number, which does nothing unless the story reads it. */
export function misspeltNumbers(inspection: Inspection): Problem[] {
  const { items, fighters } = catalogueOf(inspection);
  if (!items.size && !fighters.size) return [];
  const read = new Set(
    inspection.sources.flatMap(({ text }) =>
      [...text.matchAll(/(?:^|[^\p{L}_])([\p{L}_]+)(?= +del? )/giu)].map(([, word = '']) => nameKey(word)),
    ),
  );
  const slipsIn = (subjects: Map<string, Subject>, words: string[]): Problem[] =>
    [...subjects.values()].flatMap(({ source, stats }) =>
      [...stats.keys()]
        .filter((key) => !read.has(key) && nameKey(suggest(key, words) ?? key) !== key)
        .map((key) => ({
          ...problemAt(inspection, 'doubtful-line.number', source.line, key),
          among: () => words,
        })),
    );
  return [...slipsIn(items, Object.keys(TRAITS)), ...slipsIn(fighters, FIGHTER_STATS)];
}

/** `@compañero $quien` makes a new character, and not the one whose name the variable holds. */
export function peopleByVariable(inspection: Inspection): Problem[] {
  const { story, sources } = inspection;
  const { variables } = logicOf(inspection);
  const { fighters } = catalogueOf(inspection);
  return sources.flatMap(({ directive, rest, line }) => {
    if (directive !== 'compañero' && directive !== 'protagonista') return [];
    const variable = variables.get(nameKey(mentionsIn(rest)[0]?.name ?? ''));
    const isMeant =
      variable?.isTyped || story.actors.get(nameKey(rest))?.image || fighters.has(nameKey(rest));
    return variable && !isMeant ? problemAt(inspection, 'doubtful-line.person', line, rest) : [];
  });
}
