import { EditorState, type Line, type Text } from '@codemirror/state';

const nameIn = ({ text }: Line): string | undefined =>
  /^\s*\[((?:\\.|[^,\]\\])*)[,\]]/.exec(text)?.[1]!.trim();

function lineAbove(doc: Text, { number }: Line): Line | undefined {
  for (let at = number - 1; at > 0; at--) if (doc.line(at).text.trim()) return doc.line(at);
}

/** While a scene's name is typed over, the `@ir` just above it that leads there is kept the same. */
export const followHeading = EditorState.transactionFilter.of((transaction) => {
  const { startState, newDoc, newSelection } = transaction;
  if (!transaction.isUserEvent('input') && !transaction.isUserEvent('delete')) return transaction;
  const heading = startState.doc.lineAt(startState.selection.main.head);
  const typed = newDoc.lineAt(newSelection.main.head);
  const [before, after] = [nameIn(heading), nameIn(typed)];
  if (before === undefined || after === undefined || after === before) return transaction;
  const jump = lineAbove(startState.doc, heading);
  const isSameLine = newDoc.lines === startState.doc.lines && typed.number === heading.number;
  if (!isSameLine || jump?.text.trimEnd() !== `@ir ${before}`.trimEnd()) return transaction;
  return [transaction, { changes: { from: jump.from, to: jump.to, insert: `@ir ${after}` } }];
});
