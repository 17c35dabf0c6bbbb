import { randomUUID } from 'node:crypto';
import { Reading } from '../../engine/reading.js';
import { loadFeatureWords } from '../../engine/feature-words.js';
import { loadVerbs } from '../../engine/verbs.js';
import { readTranslation } from '../../guion/translation.js';
import { MAX_SILENT_STEPS } from '../../model/limits.js';
import { isStep } from '../../model/step.js';
import type { Wording } from '../../model/words.js';
import { Answers, offeredBy } from '../answers.js';
import type { Command, Invocation } from '../command.js';
import { openStory, useOf, type OpenedStory } from '../open-story.js';
import { printStep } from '../print-step.js';
import { warnOf } from '../report.js';
import { stderr, stdout } from '../terminal.js';

const baseOf = (language: string): string => language.split('-', 1)[0]!;

async function wordingOf(opened: OpenedStory, { option, messages }: Invocation): Promise<Wording> {
  const { inspection, files } = opened;
  const { translations, language: own = 'es' } = inspection.story;
  const language = option('lang')?.toLowerCase() ?? own;
  const words = await loadFeatureWords(inspection.story, baseOf(language));
  const translation =
    translations.find((one) => one.language === language) ??
    translations.find((one) => baseOf(one.language) === baseOf(language) && baseOf(own) !== baseOf(language));
  if (!translation && baseOf(language) === baseOf(own)) return { words };

  const use = useOf(opened, translation?.file);
  const bytes = use?.path && (await files.get(use.path));
  if (!bytes) {
    stderr.line(['yellow', 'missing-translation: '], messages.say('play.no-translation', language));
    return { words };
  }
  const { pairs, problems } = readTranslation(bytes);
  await warnOf(
    problems.map((problem) => ({ ...problem, line: use.line })),
    opened,
    messages,
  );
  return { words, pairs };
}

async function read(opened: OpenedStory, answers: Answers, invocation: Invocation): Promise<number> {
  const { options, option, messages } = invocation;
  const { story } = opened.inspection;
  const isJson = options.has('json');
  const wording = await wordingOf(opened, invocation);
  const reading = new Reading(story, { seed: option('seed') ?? randomUUID(), wording });
  if (!isJson && story.title) stdout.line(['bold', reading.text(story.title)]);

  // A page shows an endless loop a line at a time, but a terminal would be flooded.
  for (let reply, unaskedScenes = 0; unaskedScenes <= MAX_SILENT_STEPS + story.scenes.size;) {
    const step = reading.next(reply);
    if (isStep(step, 'need-verbs')) {
      await loadVerbs(wording);
      continue;
    }
    if (isStep(step, 'fault')) {
      await warnOf([step.problem], opened, messages);
      return 1;
    }
    if (isJson) stdout.json(step);
    else printStep(step, messages);
    await stdout.drained();
    if (step.type === 'end') return 0;
    if (step.type === 'scene') unaskedScenes++;
    if (!reading.asked) continue;

    const answer = await answers.next(step);
    if (!answer) return 0;
    [reply, unaskedScenes] = [answer.reply, 0];
    if (!isJson && !answer.typed)
      stdout.line(`> ${typeof reply === 'number' ? offeredBy(step)[reply] : reply}`);
  }
  const { line } = story.scenes.get(reading.state.scene)!;
  stderr.line(['bold', `${opened.file}:${line}:1: `], ['red', 'error limit: '], messages.say('play.endless'));
  return 1;
}

export const play: Command = {
  options: { choose: 'string', seed: 'string', json: 'boolean' },

  async run(invocation) {
    const { path, options, messages } = invocation;
    const opened = await openStory(path);
    if (await warnOf(opened.inspection.problems, opened, messages)) return 1;
    const answers = new Answers(options.get('choose') ?? [], messages);
    return read(opened, answers, invocation).finally(() => answers.close());
  },
};
