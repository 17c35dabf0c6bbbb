import { RangeSetBuilder, type Extension } from '@codemirror/state';
import {
  Decoration,
  ViewPlugin,
  type DecorationSet,
  type EditorView,
  type ViewUpdate,
} from '@codemirror/view';
import { extensionsOf } from '../../model/media-types.js';
import type { Vocabulary } from '../../model/vocabulary.js';
import { kindOfLine, type LineKind } from './line-kinds.js';

const LONGEST_COLOURED = 1000;
const EXTENSIONS = [...extensionsOf('image'), ...extensionsOf('sound')].join('|');
const PROSE = String.raw`(?<number>\$\{?\p{L}+\}?)|(?<bold>\*\*[^\s*][^*]*\*\*)|(?<italic>\*[^\s*][^*]*\*)`;

/** For each kind of line, a pattern whose named groups are the colours. */
const PATTERNS: Record<LineKind, RegExp> = {
  row: /(?<action>[^.X]+)/dg,
  note: /(?<note>.+)/dg,
  scene: /(?<scene>^\s*\[[^,\]]*|\])|(?<file>[^,\]]+)/dg,
  action: /^\s*\((?<actor>[^,)]*),?(?<action>[^,)]*)|(?<number>-?\b\d+\b)/dg,
  decision: /(?<choice>[{};])|=(?<scene>[^;=}[]*)|(?<directive>\[[^\]]*\]?)/dg,
  directive: new RegExp(
    String.raw`^\s*(?<directive>@\S*)|(?<file>[^\s,]+\.(?:${EXTENSIONS})\b)|\s(?<number>\d+\b)`,
    'dg',
  ),
  speech: new RegExp(String.raw`^(?<actor>[^:(]*:?)(?<mood>\([^:]*:)?|${PROSE}`, 'dgu'),
  narration: new RegExp(PROSE, 'dgu'),
};

/** Only the lines in sight are coloured, so a guion's length costs nothing. */
function colour({ state: { doc }, viewport }: EditorView, vocabulary?: Vocabulary): DecorationSet {
  const marks = new RangeSetBuilder<Decoration>();
  for (let line = doc.lineAt(viewport.from).number; line <= doc.lineAt(viewport.to).number; line++) {
    const { from, text } = doc.line(line);
    if (!text || text.length > LONGEST_COLOURED) continue;
    const kind = kindOfLine(doc, line, vocabulary);
    marks.add(from, from, Decoration.line({ class: `line-${kind}` }));
    for (const { indices } of text.matchAll(PATTERNS[kind])) {
      for (const [name, [start, end] = [0, 0]] of Object.entries(indices!.groups!)) {
        if (end > start) marks.add(from + start, from + end, Decoration.mark({ class: `ink-${name}` }));
      }
    }
  }
  return marks.finish();
}

/** The vocabulary comes with the first analysis, a moment after the text. */
export const colours = (known: () => Vocabulary | undefined): Extension =>
  ViewPlugin.define(
    (view) => ({
      vocabulary: known(),
      marks: colour(view, known()),
      update(update: ViewUpdate) {
        if (!update.docChanged && !update.viewportChanged && this.vocabulary === known()) return;
        this.marks = colour(update.view, (this.vocabulary = known()));
      },
    }),
    { decorations: ({ marks }) => marks },
  );
