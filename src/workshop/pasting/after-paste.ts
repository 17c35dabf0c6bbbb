import type { Transaction } from '@codemirror/state';
import { loadCode } from '../runtime.js';
import type { WorkshopStore } from '../store.js';

/** Cleans several lines that were just pasted. It is a step of its own, so one undo gives them as they came. */
export async function afterPaste(store: WorkshopStore, { changes, startState }: Transaction): Promise<void> {
  const { story, say } = store;
  const pasted = story.text;
  const pastes: { from: number; to: number; text: string }[] = [];
  changes.iterChanges((from, to, _, __, inserted) => pastes.push({ from, to, text: inserted.toString() }));
  if (pastes.length !== 1 || !pastes[0]!.text.includes('\n')) return;
  const { cleanPaste } = await loadCode(import('./clean-paste.js'));
  const cleaned = await cleanPaste({ ...pastes[0]!, before: startState.doc.toString() });
  if (story.text !== pasted || cleaned === pasted) return;
  story.rewrite(cleaned);
  store.notify({ text: say('pasteCleaned') });
}
