import { diagnose } from '../../authoring/check.js';
import { inspectGuion, type Inspection } from '../../authoring/inspect.js';
import { recordedLines, withLines } from '../../authoring/recorded-lines.js';
import { storyMap, type StoryMap } from '../../authoring/story-map.js';
import type { StoryFiles } from '../../authoring/used-files.js';
import { recordingUses } from '../../authoring/voice-lists.js';
import { fileMatcher } from '../../files/match.js';
import { messageLanguage } from '../../i18n/diagnostics/explain.js';
import type { Diagnostic } from '../../model/diagnostic.js';
import type { Scene, Story } from '../../model/story.js';
import { columnOf } from '../../model/column.js';
import { MISSING_FILES } from '../words/missing-files.js';
import { picturesOf, type StoryPictures } from './pictures.js';

/** All that is known of one state of a guion. */
export interface Analysis extends Inspection {
  text: string;
  /** Of the story's files. */
  paths: string[];
  diagnostics: Diagnostic[];
  map: StoryMap;
  /** The sounds that `@voces` names, which the guion itself does not. */
  recordings: { path?: string; line: number }[];
  pictures: StoryPictures;
}

/** Lets waiting keystrokes in. */
export const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

async function recordingsIn(inspection: Inspection, files: StoryFiles): Promise<Analysis['recordings']> {
  const { story } = inspection;
  if (!story.voices) return [];
  const uses = await recordingUses(story, files, fileMatcher(files.keys(), { folder: story.folder }));
  return withLines(inspection, uses, recordedLines(inspection, uses).lines);
}

export async function analyse(text: string, files: StoryFiles, lang: string): Promise<Analysis> {
  const inspection = await inspectGuion(text, { breathe });
  await breathe();
  const diagnostics = await diagnose(inspection, {
    files,
    lang,
    breathe,
    messages: MISSING_FILES[messageLanguage(lang)],
  });
  await breathe();
  const map = storyMap(inspection.story, diagnostics);
  await breathe();
  const paths = [...files.keys()];
  return {
    ...inspection,
    recordings: await recordingsIn(inspection, files),
    text,
    paths,
    diagnostics,
    map,
    pictures: picturesOf(inspection, map, paths),
  };
}

/** The scene that holds a line. Above the first scene, that one. */
export function sceneAt(story: Story, line: number): Scene | undefined {
  const scenes = [...story.scenes.values()];
  return scenes.findLast((scene) => scene.line <= line) ?? scenes[0];
}

/** The scenes that something leads to and nobody has written yet. */
export const wantedScenes = ({ problems }: Inspection): { name: string; line: number; column: number }[] =>
  problems
    .filter(({ reason }) => reason === 'unknown-scene')
    .map((problem) => ({ name: `${problem.values![0]}`, line: problem.line, column: columnOf(problem) }));
