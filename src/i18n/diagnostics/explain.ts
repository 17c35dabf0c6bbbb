import { columnOf } from '../../model/column.js';
import { codeOf, severityOf, type Diagnostic, type Messages, type Problem } from '../../model/diagnostic.js';
import type { Story } from '../../model/story.js';
import { fillIn, type Words } from '../../model/words.js';
import { fixFor, particularMessage } from './particulars.js';

/** Each suggestion reads every name, so a guion with thousands of faults gets only this many. */
const MAX_SUGGESTIONS = 50;
const MAX_QUOTED = 80;

/** Diagnostics speak Spanish or English: Spanish to those who would sooner understand it. */
export const messageLanguage = (language: string): 'es' | 'en' =>
  /^(es|pt|ca|gl|eu)\b/i.test(language) ? 'es' : 'en';

/** The texts of some tables of messages, in one language. */
export const inLanguage = (language: string, ...tables: (Messages | undefined)[]): Words =>
  Object.fromEntries(
    tables
      .flatMap((table) => Object.entries(table ?? {}))
      .map(([reason, message]) => [reason, message[messageLanguage(language)]]),
  );

const shorten = (value: string | number): string =>
  `${value}`.length > MAX_QUOTED ? `${`${value}`.slice(0, MAX_QUOTED)}…` : `${value}`;

/** Gives problems their words. `more` has the messages of reasons that are a tool's own. */
export async function explain(
  problems: Problem[],
  story: Pick<Story, 'features'>,
  language = 'es',
  more: Words = {},
): Promise<Diagnostic[]> {
  const sets = await Promise.all([
    import('./messages.js'),
    ...story.features.flatMap((feature) => feature.messages?.() ?? []),
  ]);
  const messages = { ...inLanguage(language, ...sets.map((set) => set.messages)), ...more };
  let suggestions = 0;

  // The lines of a story's own action are read again for each different call.
  const distinct = new Map(
    problems.map((one) => [`${one.line} ${columnOf(one)} ${one.reason} ${one.values}`, one]),
  );

  return [...distinct.values()].map((problem) => {
    const { reason, line, among } = problem;
    const code = codeOf(problem);
    const values = (problem.values ?? []).map(shorten);
    if (reason === 'bad-arguments') values[3] = exampleArguments(`${problem.values?.[3] ?? ''}`, messages);
    const particular = particularMessage(problem);
    const diagnostic: Diagnostic = {
      severity: severityOf(problem),
      code,
      line,
      column: columnOf(problem),
      message: fillIn(messages[particular ?? reason] ?? messages[code] ?? reason, values),
    };
    if (problem.fix) diagnostic.fix = problem.fix;
    const fix = among && !particular && suggestions++ < MAX_SUGGESTIONS && fixFor(problem);
    if (fix) {
      diagnostic.message += ` ${fillIn(messages['did-you-mean']!, [fix.replacement])}`;
      diagnostic.fix = fix;
    }
    return diagnostic;
  });
}

const exampleArguments = (parameters: string, messages: Words): string =>
  parameters.replace(/,?(\w+)/g, (_, kind: string) => `, ${messages[`example.${kind}`]}`);
