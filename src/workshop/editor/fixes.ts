import { tidy } from '../../guion/source.js';
import type { Diagnostic } from '../../model/diagnostic.js';
import { sceneAt, wantedScenes, type Analysis } from '../story/analysis.js';
import { escaped, type Edit } from '../story/edits.js';
import type { Say } from '../words/say.js';

export interface Fix {
  label: string;
  edit: Edit;
}

/** A new scene at the end of the guion, on the background of the one that holds `line`. */
export function sceneText({ story }: Analysis, line: number, name: string, narration: string): string {
  const background = sceneAt(story, line)?.background;
  return `[${name}${background ? `, ${escaped(background)}` : ''}]\n${narration}`;
}

/** What one click can do about a diagnostic. */
export function fixesFor(analysis: Analysis, { code, line, column, fix }: Diagnostic, say: Say): Fix[] {
  const { rawLines } = analysis;
  const fixes: Fix[] = [];
  // The parser's columns and words are those of the tidied line.
  const text = tidy(rawLines[line - 1] ?? '');
  const at = !fix ? -1 : text.startsWith(fix.word, column - 1) ? column - 1 : text.indexOf(fix.word);
  if (fix && at >= 0) {
    const mended = text.slice(0, at) + fix.replacement + text.slice(at + fix.word.length);
    fixes.push({ label: say('changeTo', fix.replacement), edit: { line, text: mended, takesCursor: true } });
  }
  const wanted =
    code === 'unknown-scene' && wantedScenes(analysis).find((it) => it.line === line && it.column === column);
  if (wanted) {
    const scene = sceneText(analysis, line, escaped(wanted.name), say('newNarration'));
    const gap = rawLines.at(-1)!.trim() ? '\n' : '';
    const edit = { line: rawLines.length + 1, text: gap + scene, isNew: true, takesCursor: true };
    fixes.push({ label: say('createScene', wanted.name), edit });
  }
  return fixes;
}
