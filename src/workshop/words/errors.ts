import { explain } from '../../i18n/diagnostics/explain.js';
import { StoryFault } from '../../model/diagnostic.js';
import { WorkshopError, type Language } from './define.js';
import { words } from './say.js';

const MOST_TOLD = 4;

/** The failure of one file among several, whose name is told with it. */
export class FileError extends Error {
  constructor(
    readonly fileName: string,
    cause: unknown,
  ) {
    super(fileName, { cause });
  }
}

export async function describeError(error: unknown, language: Language): Promise<string> {
  const say = words.in(language);
  if (error instanceof WorkshopError) return error.describe(language);
  if (error instanceof StoryFault)
    return (await explain([error.problem], { features: [] }, language))[0]!.message;
  if (error instanceof FileError) {
    const told = await describeError(error.cause, language);
    return told.includes(error.fileName) ? told : `${error.fileName}: ${told}`;
  }
  if (error instanceof AggregateError) {
    const told = await Promise.all(error.errors.slice(0, MOST_TOLD).map((it) => describeError(it, language)));
    const more = error.errors.length - told.length;
    return [...told, ...(more ? [say('moreProblems', more)] : [])].join('\n');
  }
  console.error(error);
  return say('unexpected', error instanceof Error ? error.message : `${error}`);
}
