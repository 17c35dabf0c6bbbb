import { fileMatcher } from '../files/match.js';
import { problemAt } from '../guion/problem-at.js';
import type { Problem } from '../model/diagnostic.js';
import { isWebAddress } from '../model/names.js';
import type { Inspection } from './inspect.js';
import { recordedLines, withLines } from './recorded-lines.js';
import type { StoryFiles } from './used-files.js';
import { recordingUses } from './voice-lists.js';

/** Recordings that are missing or stale, at their lines. */
export async function checkVoices(
  inspection: Inspection,
  files: StoryFiles,
  guionName: string,
): Promise<Problem[]> {
  const { story } = inspection;
  if (!story.voices || isWebAddress(story.folder ?? '')) return [];
  const uses = await recordingUses(
    story,
    files,
    fileMatcher(files.keys(), { guionName, folder: story.folder }),
  );
  const { lines } = recordedLines(inspection, uses);
  const missing = withLines(inspection, uses, lines)
    .filter(({ name, path }) => !path && !isWebAddress(name))
    .map(({ line, name, list }) => problemAt(inspection, 'missing-file.recording', line, name, list.name));
  const stale = lines.flatMap(({ stale, line }) =>
    stale?.path ? problemAt(inspection, 'stale-recording', line, stale.key) : [],
  );
  return [...missing, ...stale];
}
