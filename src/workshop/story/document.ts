import { snippet } from '@codemirror/autocomplete';
import { history, isolateHistory, redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import {
  EditorState,
  Transaction,
  type ChangeSpec,
  type Line,
  type TransactionSpec,
} from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { clamp } from '../../model/geometry.js';
import type { Files } from '../drafts/database.js';
import type { Edit } from './edits.js';
import { changeFiles, filesField, withFiles, type FileChanges } from './files-field.js';
import { followHeading } from './follow-heading.js';

/** Only the part that differs, so that a cursor outside it stays where it is. */
function difference(old: string, text: string): ChangeSpec {
  const shortest = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < shortest && old[start] === text[start]) start++;
  while (end < shortest - start && old.at(-1 - end) === text.at(-1 - end)) end++;
  return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}

/** A story's text, cursor, files and undo history, addressed by lines. The editor only shows it. */
export class StoryDocument {
  state: EditorState;
  text: string;
  /** Whether the last change came from the keyboard, so that more are likely to follow. */
  isTyping = false;
  /** The editor's way to keep up. */
  onCommit?: (transactions: readonly Transaction[]) => void;

  constructor(
    text: string,
    files: Files,
    private readonly changed: () => void = () => {},
  ) {
    this.state = EditorState.create({ doc: text, extensions: [history(), withFiles(files), followHeading] });
    this.text = this.state.doc.toString();
  }

  /** Replaced at each change, never changed. */
  get files(): Files {
    return this.state.field(filesField);
  }

  /** The cursor's line, from 1. */
  get line(): number {
    return this.state.doc.lineAt(this.state.selection.main.head).number;
  }

  get canUndo(): boolean {
    return undoDepth(this.state) > 0;
  }

  get canRedo(): boolean {
    return redoDepth(this.state) > 0;
  }

  lineAt(line: number): Line {
    const { doc } = this.state;
    return doc.line(clamp(line, 1, doc.lines));
  }

  /** Every change passes through here. */
  commit(transactions: readonly Transaction[]): void {
    const { files, line, state } = this;
    this.state = transactions.at(-1)?.state ?? state;
    const isEdited = this.state.doc !== state.doc;
    if (isEdited) this.text = this.state.doc.toString();
    const isChanged = isEdited || files !== this.files;
    if (isChanged)
      this.isTyping = transactions.some((it) => it.isUserEvent('input') || it.isUserEvent('delete'));
    this.onCommit?.(transactions);
    if (isChanged || line !== this.line) this.changed();
  }

  readonly dispatch = (change: Transaction | TransactionSpec): void =>
    this.commit([change instanceof Transaction ? change : this.state.update(change)]);

  /** Changes lines and files as one step to undo. */
  apply(edits: Edit[], files: FileChanges = new Map()): void {
    const changes = this.state.changes(edits.map((edit) => this.#changeOf(edit)));
    const taker = edits.findLast(({ takesCursor }) => takesCursor);
    const cursor = this.state.selection.main.head;
    const head = taker
      ? changes.mapPos(this.lineAt(taker.isNew ? taker.line - 1 : taker.line).to, 1)
      : changes.mapPos(cursor, cursor ? -1 : 1);
    this.dispatch({
      changes,
      selection: { anchor: head - (taker?.selectsLast ?? 0), head },
      effects: changeFiles.of(files),
      annotations: isolateHistory.of('full'),
      scrollIntoView: true,
    });
  }

  /** A new file is no step to undo: taking back some typing must not lose a drawing or a recording. */
  addFile(path: string, bytes: Uint8Array): void {
    const files = new Map([[path, bytes]]);
    if (this.files.has(path)) return this.apply([], files);
    this.dispatch({ effects: changeFiles.of(files), annotations: Transaction.addToHistory.of(false) });
  }

  /** Another text in the place of the whole, as one step to undo. */
  rewrite(text: string): void {
    this.dispatch({ changes: difference(this.text, text), annotations: isolateHistory.of('full') });
  }

  /** Takes what another tab wrote. */
  replace(text: string, files: Files): void {
    const paths = [...this.files.keys(), ...files.keys()];
    this.dispatch({
      changes: difference(this.text, text),
      effects: changeFiles.of(new Map(paths.map((path) => [path, files.get(path)]))),
      annotations: Transaction.addToHistory.of(false),
    });
  }

  /** Writes a template before a line. Its `${fields}` are selected in turn, to be typed over. */
  insert(template: string, line: number): void {
    const here = this.lineAt(this.line);
    const isFree = !here.text.trim() && line <= here.number + 1 && line >= here.number;
    const at = isFree ? here.to : this.lineAt(line - 1).to;
    snippet(isFree ? template : `\n${template}`)(this, null, at, at);
  }

  /** Like `insert`, after a line. After line 0, it opens the guion. */
  append(template: string, line: number): void {
    const at = line && this.lineAt(line).to;
    snippet(line ? `\n${template}` : template)(this, null, at, at);
  }

  undo(): void {
    undo(this);
  }

  redo(): void {
    redo(this);
  }

  /** To a line's end, with its last letters selected if they are to be typed over. */
  goTo(line: number, { y = 'center', selectsLast = 0 }: GoToOptions = {}): void {
    const { to } = this.lineAt(line);
    this.dispatch({
      selection: { anchor: to - selectsLast, head: to },
      effects: EditorView.scrollIntoView(to, { y, yMargin: 40 }),
    });
  }

  /** To the nearest line up or down that is part of the story. */
  step(direction: 1 | -1): void {
    for (let line = this.line + direction; line > 0 && line <= this.state.doc.lines; line += direction) {
      if (!/^\s*(#|$)/.test(this.lineAt(line).text)) return this.goTo(line, { y: 'nearest' });
    }
  }

  #changeOf({ line, text, isNew }: Edit): ChangeSpec {
    const { from, to } = this.lineAt(line);
    if (!isNew) return { from, to, insert: text };
    // Written after the line above, so that a cursor on the line below stays on it.
    return line > 1 ? { from: this.lineAt(line - 1).to, insert: `\n${text}` } : { from, insert: `${text}\n` };
  }
}

interface GoToOptions {
  y?: 'center' | 'nearest' | 'start';
  selectsLast?: number;
}
