// The parser reads a story's own action where it is called, so it never sees one that nothing calls.
import { problemAt } from '../../../guion/problem-at.js';
import type { Problem } from '../../../model/diagnostic.js';
import type { Inspection, OwnAction } from '../../../model/inspection.js';
import { nameKey } from '../../../model/names.js';
import type { StoryAction } from '../model.js';
import { logicIn, mentionsIn } from './mentions.js';

/** Faults that come of where the trial call stands, or of its made-up arguments. */
const OF_THE_TRIAL = /^(limit|centred-origin|unreachable-line|bad-directive\.normal)/;

const uncalledIn = ({ story }: Inspection): [string, StoryAction][] =>
  [...(logicIn(story)?.actions ?? [])].filter(([, { expansions }]) => !expansions.size);

/** Whether a line has this fault whatever its action is given. */
function holdsForAnyCall({ reason, values }: Problem, text: string, { parameters }: OwnAction): boolean {
  const hasParameter = (part: string): boolean =>
    mentionsIn(part).some(({ name }) => parameters.includes(nameKey(name)));
  if (OF_THE_TRIAL.test(reason)) return false;
  if (/^(unknown-|unclosed-block)/.test(reason)) return !hasParameter(`${values?.[0]}`);
  return !hasParameter(text.replace(/^\( *\$actor\b/i, ''));
}

/** The faults in the lines of uncalled actions, found by reading the guion again with a call to each. */
export async function tryUncalledActions(
  inspection: Inspection,
  inspect: (text: string) => Promise<Inspection>,
): Promise<Problem[]> {
  const uncalled = uncalledIn(inspection);
  if (!uncalled.length) return [];
  const calls = uncalled.map(([key, { parameters }]) => {
    const [actor, ...others] = parameters.map((name) => `$${name}`);
    return `(${[actor, key, ...others].join()})`;
  });
  // The calls stand in a scene with no name, which can clash with none of the author's.
  const { problems } = await inspect([...inspection.rawLines, '[]', ...calls].join('\n'));
  const byLine = new Map(
    uncalled.flatMap(([, action]) => action.body.map(({ line, text }) => [line, { text, action }])),
  );
  return problems.filter((problem) => {
    const found = byLine.get(problem.line);
    return found && holdsForAnyCall(problem, found.text, found.action);
  });
}

/** A faulty call is reported already, and its action is not also called unused. */
export function unusedActions(inspection: Inspection): Problem[] {
  const { story, problems } = inspection;
  if (problems.some(({ reason }) => /^(unknown-action|bad-(action|arguments)|unclosed)/.test(reason)))
    return [];
  return uncalledIn(inspection).map(([key, { definedAt }]) =>
    problemAt(inspection, 'unreachable-line.action', definedAt.line, story.actions.get(key)!.name),
  );
}
