import { RangeSetBuilder, type Text } from '@codemirror/state';
import {
  Decoration,
  ViewPlugin,
  type DecorationSet,
  type EditorView,
  type ViewUpdate,
} from '@codemirror/view';
import { splitSpeech } from '../../guion/speech.js';
import { extensionsOf } from '../../model/media-types.js';

const LONGEST_DECISION = 20;
const MAP_ROWS = 20;
const LONGEST_COLOURED = 1000;

/** Whether a line is part of a decision, which may have opened some lines above. */
export function isInDecision(doc: Text, line: number): boolean {
  for (let at = line; at > 0 && at > line - LONGEST_DECISION; at--) {
    const { text } = doc.line(at);
    if ((at < line && text.includes('}')) || /^\s*\[(?!si )/.test(text)) return false;
    if (/^\s*\{/.test(text)) return true;
  }
  return false;
}

/** Whether a line is a row of a `@mapa`, which is taken literally. */
function isMapRow(doc: Text, line: number): boolean {
  for (let at = line; at > 0 && at >= line - MAP_ROWS; at--) {
    const { text } = doc.line(at);
    if (/^\s*@/.test(text)) return at < line && /^\s*@mapa\b/i.test(text);
  }
  return false;
}

const EXTENSIONS = [...extensionsOf('image'), ...extensionsOf('sound')].join('|');

/** For each kind of line, a pattern whose named groups are the colours. */
const PATTERNS = {
  row: /(?<action>[^.X]+)/dg,
  note: /(?<note>.+)/dg,
  scene: /(?<scene>^\s*\[[^,\]]*|\])|(?<file>[^,\]]+)/dg,
  action: /^\s*\((?<actor>[^,)]*),?(?<action>[^,)]*)|(?<number>-?\b\d+\b)/dg,
  decision: /(?<choice>[{};])|=(?<scene>[^;=}[]*)|(?<directive>\[si [^\]]*\]?)/dg,
  directive: new RegExp(
    String.raw`^\s*(?<directive>@\S*)|(?<file>[^\s,]+\.(?:${EXTENSIONS})\b)|(?:^|\s)(?<number>\d+\b)`,
    'dg',
  ),
  speech: /^(?<actor>[^:]*:)|(?<number>\$\{?\p{L}+\}?)/dgu,
  narration: /(?<number>\$\{?\p{L}+\}?)/dgu,
};

export type LineKind = keyof typeof PATTERNS;

const OPENERS: Record<string, LineKind> = { '#': 'note', '[': 'scene', '(': 'action', '@': 'directive' };

export function kindOfLine(doc: Text, line: number): LineKind {
  if (isMapRow(doc, line)) return 'row';
  const text = doc.line(line).text.trim();
  const opened = OPENERS[text.charAt(0)];
  if (opened) return opened;
  if (isInDecision(doc, line)) return 'decision';
  return splitSpeech(text, { acts: () => false }).speaker ? 'speech' : 'narration';
}

/** Only the lines in sight are coloured, so a guion's length costs nothing. */
function colour({ state: { doc }, viewport }: EditorView): DecorationSet {
  const marks = new RangeSetBuilder<Decoration>();
  for (let line = doc.lineAt(viewport.from).number; line <= doc.lineAt(viewport.to).number; line++) {
    const { from, text } = doc.line(line);
    if (!text || text.length > LONGEST_COLOURED) continue;
    const kind = kindOfLine(doc, line);
    marks.add(from, from, Decoration.line({ class: `line-${kind}` }));
    for (const { indices } of text.matchAll(PATTERNS[kind])) {
      for (const [name, [start, end] = [0, 0]] of Object.entries(indices!.groups!)) {
        if (end > start) marks.add(from + start, from + end, Decoration.mark({ class: `ink-${name}` }));
      }
    }
  }
  return marks.finish();
}

export const colours = ViewPlugin.define(
  (view) => ({
    marks: colour(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged) this.marks = colour(update.view);
    },
  }),
  { decorations: ({ marks }) => marks },
);
