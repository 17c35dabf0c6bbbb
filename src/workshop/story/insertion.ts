import type { Inspection } from '../../authoring/inspect.js';
import { everyLine } from '../../model/endings.js';
import { isNarrator, nameKey } from '../../model/names.js';
import type { Line, Scene } from '../../model/story.js';
import { sceneAt } from './analysis.js';

/** Above the first scene, and above the notes that introduce it. */
export function headingEnd({ story, rawLines }: Inspection): number {
  let line = sceneAt(story, 1)?.line ?? rawLines.length + 1;
  while (line > 1 && /^\s*(#|$)/.test(rawLines[line - 2]!)) line--;
  return line;
}

/** The line after which nothing of a scene is read: its decision, its jump or its ending. */
export const exitOf = (scene: Scene): Line | undefined =>
  scene.lines.find(({ stops, ends, kind }) => stops || ends || kind === 'decision');

/** A scene's last line that says something, short of the notes that introduce the next. */
export function lastLineOf({ story, rawLines }: Inspection, scene: Scene): number {
  const next = [...story.scenes.values()].find(({ line }) => line > scene.line);
  let line = (next?.line ?? rawLines.length + 1) - 1;
  while (line > scene.line && /^\s*(#|$)/.test(rawLines[line - 1]!)) line--;
  return line;
}

/** The line before which something new would be seen: after the cursor, but before the scene is left. */
export function insertionLine({ story, rawLines }: Inspection, cursor: number): number {
  const scene = sceneAt(story, cursor);
  if (!scene) return rawLines.length + 1;
  let line = Math.min(Math.max(cursor, scene.line) + 1, exitOf(scene)?.line ?? Infinity);
  while (line > scene.line + 1 && !rawLines[line - 2]?.trim()) line--;
  return line;
}

/** The actor of the cursor's line or the nearest above it, or else the story's first. */
export function actorAt({ story }: Inspection, cursor: number): string | undefined {
  const lines = [...everyLine(sceneAt(story, cursor)?.lines ?? [])].filter(
    ({ actor }) => actor && !isNarrator(nameKey(actor)),
  );
  const line = lines.findLast((it) => it.line <= cursor) ?? lines[0];
  return line?.actor ?? [...story.actors.values()][0]?.name;
}
