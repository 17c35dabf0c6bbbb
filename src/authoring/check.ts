import type { Input } from '../guion/decode.js';
import { problemAt } from '../guion/problem-at.js';
import { explain, inLanguage } from '../i18n/diagnostics/explain.js';
import type { Diagnostic, Problem } from '../model/diagnostic.js';
import type { Story } from '../model/story.js';
import type { Words } from '../model/words.js';
import { checkFiles } from './check-files.js';
import { checkFlow } from './check-flow.js';
import { checkLines } from './check-lines.js';
import { checkLooks } from './check-looks.js';
import { checkPasted } from './check-pasted.js';
import { checkTranslations, undeclaredTranslations } from './check-translations.js';
import { checkVoices } from './check-voices.js';
import { inspectGuion, type Inspection, type InspectOptions } from './inspect.js';
import { messages } from './messages.js';
import { usedFiles, type StoryFiles } from './used-files.js';
import { loadAuthoring } from './vocabulary.js';

export interface CheckOptions extends InspectOptions {
  /** The story's files, or only their paths. Without them files are not checked; without bytes, translations. */
  files?: StoryFiles | readonly string[];
  /** The guion's file name, by which `faro.txt` finds `faro/`. */
  name?: string;
  /** The language of the messages: Spanish unless it says otherwise. */
  lang?: string;
}

interface DiagnoseOptions extends CheckOptions {
  /** Messages that take the place of the checker's own. */
  messages?: Words;
}

function checkPoints(inspection: Inspection): Problem[] {
  const { width, height, centred } = inspection.story.space;
  const [left, top] = centred ? [-width / 2, -height / 2] : [0, 0];
  const isOff = (value: number, low: number, size: number): boolean => value < low || value > low + size;
  return inspection.points
    .filter(({ x, y }) => isOff(x, left, width) || isOff(y, top, height))
    .map(({ x, y, line }) =>
      problemAt(inspection, 'off-stage', line, x, y, left, left + width, top, top + height),
    );
}

async function checkStory(
  inspection: Inspection,
  parsed: Diagnostic[],
  { files, name = 'guion.txt' }: CheckOptions,
): Promise<Problem[]> {
  const headings = new Set(parsed.flatMap(({ code, line }) => (code === 'bad-scene' ? line : [])));
  const faulty = new Set(parsed.map(({ line }) => line));
  const parts = await loadAuthoring();
  const slips = [
    ...checkLines(inspection),
    ...checkPasted(inspection),
    ...checkLooks(inspection),
    ...parts.flatMap((part) => part.check?.(inspection) ?? []),
  ];
  const problems = [
    // A heading without its brackets is a line of the scene above, and may stand after its end.
    ...checkFlow(inspection, parsed).filter(
      ({ reason, line }) => reason !== 'unreachable-line' || !headings.has(line),
    ),
    ...checkPoints(inspection),
    ...slips.filter(({ line }) => !faulty.has(line)),
  ];
  if (!files) return problems;
  const paths = [...('get' in files ? files.keys() : files)];
  const uses = usedFiles(inspection, paths, name);
  const translations =
    'get' in files
      ? [
          ...(await checkTranslations(inspection, uses, files)),
          ...(await checkVoices(inspection, files, name)),
          ...(await undeclaredTranslations(inspection, files, name)),
        ]
      : [];
  return [...problems, ...checkFiles(inspection, uses, paths, name), ...translations];
}

/** The diagnostics of a guion that has been read already, in the order of its lines. */
export async function diagnose(inspection: Inspection, options: DiagnoseOptions = {}): Promise<Diagnostic[]> {
  const { story, problems } = inspection;
  const { lang = 'es' } = options;
  // A limit stops the parser halfway, and half a story would be found full of faults.
  if (!story.scenes.size || problems.some(({ reason }) => reason.startsWith('limit')))
    return explain(problems, story, lang);
  const parts = await loadAuthoring();
  const inspect = (text: string): Promise<Inspection> => inspectGuion(text, options);
  const hidden = await Promise.all(parts.map(async (part) => part.hiddenFaults?.(inspection, inspect) ?? []));
  const parsed = await explain([...problems, ...hidden.flat()], story, lang);
  const found = await checkStory(inspection, parsed, options);
  // A story's own action repeats its lines' faults at each call.
  const distinct = new Map(found.map((one) => [`${one.line} ${one.reason} ${one.values}`, one]));
  const words = { ...inLanguage(lang, messages, ...parts.map((part) => part.messages)), ...options.messages };
  const checked = await explain([...distinct.values()], story, lang, words);
  return [...parsed, ...checked].sort((a, b) => a.line - b.line || a.column - b.column);
}

/** Like `parseGuion`, with the checker's warnings too. */
export async function checkGuion(
  input: Input,
  options: CheckOptions = {},
): Promise<{ story: Story; diagnostics: Diagnostic[] }> {
  const inspection = await inspectGuion(input, options);
  return { story: inspection.story, diagnostics: await diagnose(inspection, options) };
}
