import { newDraft } from '../../../src/workshop/drafts/database.js';
import { analyse } from '../../../src/workshop/story/analysis.js';
import { OpenStory } from '../../../src/workshop/story/open-story.js';

export const analysed = (text, paths = []) =>
  analyse(text, new Map(paths.map((path) => [path, new Uint8Array()])), 'es');

/** The guion after some edits, as the editor would leave it. */
export function edited({ rawLines }, edits) {
  const rows = [...rawLines.map((text) => [text]), []];
  for (const { line, text, isNew } of edits) {
    const row = rows[line - 1];
    if (isNew) row.splice(line > rawLines.length ? row.length : -1, 0, text);
    else row[row.length - 1] = text;
  }
  return rows.flat().join('\n');
}

/** An open story, with its cursor at the `|`. `files` are paths, or texts by path. */
export function opened(text, files = []) {
  const contents = Array.isArray(files) ? files.map((path) => [path, '']) : Object.entries(files);
  const bytes = new Map(contents.map(([path, it]) => [path, new TextEncoder().encode(it)]));
  const story = new OpenStory(newDraft(text.replace('|', '')), bytes, { language: () => 'es', changed() {} });
  story.dispatch({ selection: { anchor: Math.max(0, text.indexOf('|')) } });
  return story;
}

export const selected = ({ state }) => state.sliceDoc(state.selection.main.from, state.selection.main.to);
