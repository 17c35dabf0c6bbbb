import { actionTable } from '../actions/actions.js';
import { EVERYDAY_ACTIONS } from '../actions/everyday.js';
import { FEATURES } from '../features/table.js';
import { ABOUT } from '../guion/about.js';
import { LATE_DIRECTIVES } from '../guion/late-directives.js';
import { STAGING } from '../guion/staging.js';
import type { ArgumentKind } from '../model/argument.js';
import type { DirectiveRecord } from '../model/feature.js';
import type { FeatureAuthoring } from '../model/inspection.js';
import { nameKey } from '../model/names.js';
import type { Help, Term, Vocabulary } from '../model/vocabulary.js';
import { slotOf } from './arguments.js';
import { ACTION_HELP } from './help/actions.js';
import { authoring as core, LINE_HELP } from './help/core.js';

/** What each feature tells the tools, in the table's order. */
export const loadAuthoring = (): Promise<FeatureAuthoring[]> =>
  Promise.all(FEATURES.map(async ({ name }) => (await import(`../features/${name}/authoring.ts`)).authoring));

function termOf(name: string, help: Help | undefined, own: Partial<Term> = {}): Term {
  if (!help) throw new Error(`"${name}" has no help: see "Adding things" in docs/architecture.md`);
  const { example, es, en } = help;
  return { ...own, name, arguments: own.arguments ?? [], example, help: { es, en } };
}

function directiveTerms(records: DirectiveRecord[], { help }: FeatureAuthoring): Term[] {
  return records.flatMap(({ name, arguments: slots, closer, isVerbatim }) => {
    const term = termOf(name, help[name], { arguments: slots, closer, isVerbatim });
    const closing = { example: `@${closer}`, es: `Cierra un @${name}.`, en: `Closes a @${name}.` };
    return closer ? [term, termOf(closer, closing)] : term;
  });
}

const byKey = <Own extends Term>(terms: Own[]): Map<string, Own> =>
  new Map(terms.map((term) => [nameKey(term.name), term]));

function wordTables(parts: FeatureAuthoring[]): Vocabulary['words'] {
  const tables: Vocabulary['words'] = new Map();
  for (const [kind, words] of parts.flatMap(({ words }) => Object.entries(words ?? {}))) {
    const terms = Object.entries(words).map(([name, help]) =>
      termOf(name, help, { arguments: help.arguments, follows: help.follows }),
    );
    tables.set(
      kind as ArgumentKind,
      byKey([...(tables.get(kind as ArgumentKind)?.values() ?? []), ...terms]),
    );
  }
  return tables;
}

let loaded: Vocabulary | undefined;

/** Every word of the language, each as one record with its help. */
export async function loadVocabulary(): Promise<Vocabulary> {
  if (loaded) return loaded;
  const [parts, rules] = await Promise.all([loadAuthoring(), Promise.all(FEATURES.map((it) => it.rules()))]);
  const directives: Vocabulary['directives'] = byKey(
    directiveTerms([...STAGING, ...LATE_DIRECTIVES, ...ABOUT], core),
  );
  FEATURES.forEach(({ name: feature }, at) => {
    // A feature may read one of the core's directives in its own way.
    const own = rules[at]!.feature.directives.filter(({ name }) => !directives.has(name));
    for (const term of directiveTerms(own, parts[at]!)) directives.set(term.name, { ...term, feature });
  });
  const actions = [...actionTable(EVERYDAY_ACTIONS).values()].map(({ name, parameters }) =>
    termOf(name, ACTION_HELP[name], { arguments: parameters.map(slotOf) }),
  );
  return (loaded = {
    lines: LINE_HELP,
    actions: byKey(actions),
    directives,
    words: wordTables([core, ...parts]),
  });
}
