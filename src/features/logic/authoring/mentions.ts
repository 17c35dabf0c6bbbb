import { problemAt } from '../../../guion/problem-at.js';
import type { Problem } from '../../../model/diagnostic.js';
import type { Inspection } from '../../../model/inspection.js';
import { nameKey, namesIn } from '../../../model/names.js';
import type { Story } from '../../../model/story.js';
import { logicOf, type Logic, type Variable } from '../model.js';
import { MENTION } from '../scanner.js';

const MOST_SLIPS_A_TEXT = 3;

/** Nothing for a story without this feature. */
export const logicIn = (story: Story): Logic | undefined => logicOf({ story });

/** Each `$name` and `${name}` of a text, but for `\$`. */
export const mentionsIn = (text: string): { written: string; name: string }[] =>
  [...text.replaceAll('\\$', ' ').matchAll(MENTION)].map(([written, name]) => ({
    written,
    name: name!.replace(/[{}]/g, ''),
  }));

/** `$nombr`, which shows as written. A price, `US$` or a formula's `$x` is no slip. */
export function strayMentions(inspection: Inspection): Problem[] {
  const variables = logicIn(inspection.story)?.variables ?? new Map<string, Variable>();
  const parametersAt = new Map(
    [...inspection.ownActions.values()].flatMap(({ body, parameters }) =>
      body.map(({ line }) => [line, parameters]),
    ),
  );
  // A file's name has lost the backslash that its line may have.
  const files = inspection.files.filter(({ line }) => !inspection.rawLines[line - 1]?.includes('\\$'));
  const written = [...inspection.texts, ...files.map(({ name, line }) => [name, line] as const)];
  return written.flatMap(([text, line]) => {
    const parameters = parametersAt.get(line) ?? [];
    const isKnown = (key: string): boolean => variables.has(key) || parameters.includes(key);
    return mentionsIn(text)
      .filter(({ name }) => /^\p{L}.{2}/u.test(name) && !isKnown(nameKey(name)))
      .slice(0, MOST_SLIPS_A_TEXT)
      .map(({ written, name }) => ({
        ...problemAt(inspection, 'doubtful-line.variable', line, name, written),
        among: () => [...namesIn(variables), ...parameters],
      }));
  });
}
