import { fileMatcher } from '../files/match.js';
import { fileNameOf } from '../files/sorting.js';
import { problemAt } from '../guion/problem-at.js';
import { readEntries } from '../guion/translation.js';
import type { Problem } from '../model/diagnostic.js';
import { withoutEmphasis } from '../model/emphasis.js';
import type { Inspection } from './inspect.js';
import { textsOf } from './texts.js';
import type { FileUse, StoryFiles } from './used-files.js';

/** Texts that a translation lacks, at their own lines, and its unreadable lines, at its directive. */
export async function checkTranslations(
  inspection: Inspection,
  uses: FileUse[],
  files: StoryFiles,
): Promise<Problem[]> {
  const { translations, voices = [] } = inspection.story;
  const texts = translations.length ? textsOf(inspection) : [];
  const found: Problem[] = [];
  for (const { name, path, line, column } of uses) {
    const bytes =
      [...translations, ...voices].some(({ file }) => file === name) && path && (await files.get(path));
    if (!bytes) continue;
    const { entries, problems } = readEntries(bytes);
    for (const problem of problems) found.push({ ...problem, line, column });
    // A list of voices has the format of a translation, and may leave out any line.
    if (problems[0]?.reason.endsWith('not-text') || !translations.some(({ file }) => file === name)) continue;

    const listed = new Set(entries.map(({ original }) => original));
    const done = new Set(entries.flatMap(({ original, translation }) => (translation ? original : [])));
    for (const { text, line, isName } of texts) {
      if (done.has(text) || done.has(withoutEmphasis(text)) || (isName && !listed.has(text))) continue;
      found.push(problemAt(inspection, 'missing-translation.text', line, text, name));
    }
  }
  return found;
}

/** Translations of this story that lie among its files, and that no `@traduccion` names. */
export async function undeclaredTranslations(
  inspection: Inspection,
  files: StoryFiles,
  guionName: string,
): Promise<Problem[]> {
  const { translations, voices = [], folder, language: own } = inspection.story;
  const paths = [...files.keys()].filter((path) => /\.strings$/i.test(path));
  if (!paths.length) return [];
  const match = fileMatcher(paths, { guionName, folder });
  const declared = new Set([...translations, ...voices].map(({ file }) => match(file, 'translation')));
  const languages = new Set([own, ...translations.map(({ language }) => language)]);
  const texts = new Set(textsOf(inspection).map(({ text }) => text));
  const found: Problem[] = [];
  for (const path of paths) {
    const name = fileNameOf(path);
    const language = /(?:^|[-_. ])([a-z]{2})\.strings$/.exec(name.toLowerCase())?.[1] ?? 'xx';
    if (declared.has(path) || languages.has(language) || match(name, 'translation') !== path) continue;
    // Guiones may share a folder, so a file belongs to the one that has most of its texts.
    const { entries } = readEntries((await files.get(path)) ?? '');
    if (2 * entries.filter(({ original }) => texts.has(original)).length > entries.length)
      found.push({ reason: 'missing-translation.undeclared', line: 1, column: 1, values: [name, language] });
  }
  return found;
}
