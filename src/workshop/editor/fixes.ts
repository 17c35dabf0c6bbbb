import { tidy } from '../../guion/source.js';
import { writeName } from '../../guion/write.js';
import type { Diagnostic } from '../../model/diagnostic.js';
import { sceneAt, wantedScenes, type Analysis } from '../story/analysis.js';
import type { Edit } from '../story/edits.js';
import type { Say } from '../words/say.js';

export interface Fix {
  label: string;
  edit: Edit;
}

/** A new scene's heading, with the background of the one that holds `line`. */
export function sceneHeading({ story }: Analysis, line: number, name: string): string {
  const background = sceneAt(story, line)?.background;
  return `[${name}${background ? `, ${writeName(background)}` : ''}]`;
}

/** What one click can do about a diagnostic. */
export function fixesFor(analysis: Analysis, { code, line, column, fix }: Diagnostic, say: Say): Fix[] {
  const { rawLines } = analysis;
  const fixes: Fix[] = [];
  // The parser's columns and words are those of the tidied line.
  const fixLine = fix?.line ?? line;
  const text = tidy(rawLines[fixLine - 1] ?? '');
  const at = !fix ? -1 : text.startsWith(fix.word, column - 1) ? column - 1 : text.indexOf(fix.word);
  if (fix && at >= 0) {
    const mended = text.slice(0, at) + fix.replacement + text.slice(at + fix.word.length);
    fixes.push({
      label: say('changeTo', fix.replacement),
      edit: { line: fixLine, text: mended, takesCursor: true },
    });
  }
  // In a directive, the `#` of `foto #1 copia.png` starts a note unless it is escaped.
  const cut =
    code === 'missing-file' && analysis.paths.find((path) => path.includes(' #') && text.includes(path));
  if (cut) {
    const edit = { line, text: text.replace(cut, () => writeName(cut)), takesCursor: true };
    fixes.unshift({ label: say('changeTo', writeName(cut)), edit });
  }
  const wanted =
    code === 'unknown-scene' && wantedScenes(analysis).find((it) => it.line === line && it.column === column);
  if (wanted) {
    const narration = say('newNarration');
    const scene = `${sceneHeading(analysis, line, writeName(wanted.name))}\n${narration}`;
    const gap = rawLines.at(-1)!.trim() ? '\n' : '';
    const edit = {
      line: rawLines.length + 1,
      text: gap + scene,
      isNew: true,
      takesCursor: true,
      selectsLast: narration.length,
    };
    fixes.push({ label: say('createScene', wanted.name), edit });
  }
  return fixes;
}
