import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { undeclaredTranslations } from '../../authoring/check-translations.js';
import { updateStrings } from '../../authoring/strings.js';
import { fileNameOf } from '../../files/sorting.js';
import { explain } from '../../i18n/diagnostics/explain.js';
import { isError } from '../../model/diagnostic.js';
import type { Command } from '../command.js';
import { isInside, isMainGuion, readUpTo, replaceFile } from '../disk.js';
import { isZip, openStory, useOf, type OpenedStory } from '../open-story.js';
import { isMisread } from '../misread.js';
import { printReport, warnOf } from '../report.js';
import { stderr, stdout } from '../terminal.js';
import { Refusal } from '../messages.js';

/** Where a translation is or should go, from the guion's folder. `declared` is its name in the guion. */
function placeOf(opened: OpenedStory, language: string, declared?: string): string {
  const found = useOf(opened, declared)?.path;
  if (found) return found;
  const { file, name, files } = opened;
  const paths = [...files.keys()];
  const stem = name.replace(/\.\w+$/, '');
  const folder = paths.some((path) => path.startsWith(`${stem}/`)) ? `${stem}/` : '';
  // Guiones that share a folder must not share a translation.
  const place = folder + (declared ?? `${folder || isMainGuion(name) ? '' : `${stem}.`}${language}.strings`);
  if (
    /^\w+:/.test(declared ?? '') ||
    isAbsolute(declared ?? '') ||
    !isInside(dirname(file), join(dirname(file), place))
  ) {
    throw new Refusal('strings.elsewhere', declared!);
  }
  return place;
}

export const strings: Command = {
  options: {},

  async run({ path, option, messages }) {
    const language = option('lang')?.toLowerCase();
    if (!language) throw new Refusal('usage.language');
    if (isZip(path)) throw new Refusal('strings.zip');
    const opened = await openStory(path);
    const { inspection } = opened;
    const { story } = inspection;
    if (await warnOf(inspection.problems.filter(isError), opened, messages)) return 1;

    const declared = story.translations.find((translation) => translation.language === language)?.file;
    if (!declared && language === story.language) throw new Refusal('strings.own', language);
    const place = placeOf(opened, language, declared);
    const file = join(dirname(opened.file), place);
    const existing = existsSync(file) ? readUpTo(file) : undefined;
    const { text, added, pending, unused, problems, isSound } = updateStrings(inspection, existing);
    printReport(stderr, messages, {
      file,
      rawLines: [],
      diagnostics: await explain(problems, story, messages.lang),
    });
    if (!isSound) throw new Refusal('strings.unreadable', file);
    if (added && existing && isMisread(existing, language, inspection))
      throw new Refusal('strings.encoding', file);
    if (added || !existing) replaceFile(file, text);

    stdout.line(messages.say('strings.written', file, added, pending));
    if (unused) stdout.line(messages.say('strings.unused', unused));
    if (!declared) stdout.line(messages.say('strings.declare', language, fileNameOf(place)));
    for (const { values } of await undeclaredTranslations(inspection, opened.files, opened.name)) {
      const [other, its] = values!;
      if (other !== fileNameOf(place)) stdout.line(messages.say('strings.undeclared', other!, its!));
    }
    return 0;
  },
};
