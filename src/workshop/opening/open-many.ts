import type { Diagnostic } from '../../model/diagnostic.js';
import type { WorkshopStore } from '../store.js';
import { WorkshopError } from '../words/define.js';
import { describeError, FileError } from '../words/errors.js';
import { showImportWarnings } from './import-warnings.js';
import type { StorySource } from './read-story.js';
import { addDraft, goHome, startStory } from './requests.js';

/** A file or a link that may hold stories. */
export interface Candidate {
  name: string;
  read(): StorySource[] | Promise<StorySource[]>;
}

export interface Outcome {
  /** How many joined the list of drafts. A single story is opened instead. */
  listed: number;
  failures: unknown[];
}

/** A listed story has no dialog for its warnings, so the notice gives the first and counts the rest. */
const firstOf = ([first, ...others]: Diagnostic[]): WorkshopError =>
  new WorkshopError(() => first!.message + (others.length ? ` (+${others.length})` : ''));

/** They are read one by one, so that thirty zips are never in memory together. A failure stops no other. */
export async function openMany(store: WorkshopStore, candidates: Candidate[]): Promise<Outcome> {
  const outcome: Outcome = { listed: 0, failures: [] };
  const waiting: { name: string; source: StorySource }[] = [];
  const trying = async (name: string, job: () => Promise<unknown>): Promise<unknown> =>
    job().catch((error) => outcome.failures.push(new FileError(name, error)));

  for (const { name, read } of candidates) {
    await trying(name, async () => waiting.push(...(await read()).map((source) => ({ name, source }))));
    if (waiting.length < 2 && !outcome.listed) continue;
    for (const { name, source } of waiting.splice(0)) {
      await trying(name, () => addDraft(source).then(() => outcome.listed++));
      if (source.warnings?.length) outcome.failures.push(new FileError(name, firstOf(source.warnings)));
    }
  }
  const only = waiting[0]?.source;
  if (outcome.listed) await goHome(store);
  else if (only && (await startStory(store, only)) && only.warnings?.length)
    showImportWarnings(store, only.warnings);
  return outcome;
}

/** One notice for all that was opened and all that was not. */
export async function tellOutcome(store: WorkshopStore, { listed, failures }: Outcome): Promise<void> {
  const lines = [
    ...(listed ? [store.say('openedMany', listed)] : []),
    ...(failures.length ? [await describeError(new AggregateError(failures), store.language)] : []),
  ];
  if (lines.length) store.notify({ text: lines.join('\n'), isTrouble: failures.length > 0 });
}
