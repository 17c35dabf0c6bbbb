// The first step of every way to publish: what a story is called, and what must travel with it.
import { packedArtPaths } from '../art/used-art.js';
import { titleFromPath } from '../files/folders.js';
import { fileMatcher } from '../files/match.js';
import { fileNameOf } from '../files/sorting.js';
import { decodeText, type Input } from '../guion/decode.js';
import { isError, StoryFault } from '../model/diagnostic.js';
import { isWebAddress } from '../model/names.js';
import { plainText } from '../model/words.js';
import { inspectGuion, type Inspection } from './inspect.js';
import { storyIdOf } from './story-id.js';
import { neededPaths, usedFiles, type StoryFiles } from './used-files.js';
import { recordingUses } from './voice-lists.js';

export interface StorySource {
  guion: Input;
  /** The guion's path, which names a story that has no title. */
  name?: string;
  files?: StoryFiles;
}

export interface PreparedStory {
  inspection: Inspection;
  text: string;
  name: string;
  title: string;
  author?: string;
  language: string;
  /** Its `@id`, or else one made from its title and opening. */
  id: string;
  files: StoryFiles;
  /** The files that it uses, sorted. Whatever else lies in an author's folder is private. */
  paths: string[];
  /** The files that it names on the web. */
  addresses: string[];
  /** The built-in drawings that it uses, as paths under `dist/art/`. */
  art: string[];
  /** The path of the file that a name in the guion stands for. */
  match: ReturnType<typeof fileMatcher>;
}

/** Throws a `StoryFault` for a guion with an error. */
export async function prepareStory({
  guion,
  name = 'guion.txt',
  files = new Map(),
}: StorySource): Promise<PreparedStory> {
  const inspection = await inspectGuion(guion);
  const { story, problems } = inspection;
  const error = problems.find(isError);
  if (error) throw new StoryFault(error);

  const title = plainText(story.title) ?? (titleFromPath(name) || 'Cuento');
  const [all, guionName] = [[...files.keys()], fileNameOf(name).normalize()];
  const match = fileMatcher(all, { guionName, folder: story.folder });
  const paths = new Set([
    ...neededPaths(inspection, all, guionName),
    ...(await recordingUses(story, files, match)).flatMap(({ path }) => path ?? []),
  ]);
  const named = new Set([story.folder ?? '', ...inspection.files.map(({ name }) => name)]);
  const unfound = usedFiles(inspection, all, guionName).filter(({ kind, path }) => kind === 'image' && !path);
  return {
    inspection,
    text: decodeText(guion).replace(/^\ufeff/, ''),
    name,
    title,
    author: plainText(story.author),
    language: story.language ?? 'es',
    id: storyIdOf(story, title),
    files,
    paths: [...paths].sort(),
    addresses: [...named].filter(isWebAddress),
    art: packedArtPaths(story, (picture) => isWebAddress(picture) || !!match(picture, 'image'), unfound),
    match,
  };
}
