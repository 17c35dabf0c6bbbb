import type { Diagnostic } from '../../model/diagnostic.js';
import { libraryFileFor } from '../gallery/missing-files.js';
import { copyLibraryFile } from '../gallery/requests.js';
import type { WorkshopStore } from '../store.js';
import { fixesFor } from './fixes.js';

/** The text may have changed since the fix was offered, so its fault is looked for again. */
async function mend(
  { story, say }: WorkshopStore,
  { line, message }: Diagnostic,
  label: string,
): Promise<void> {
  const analysis = await story.analysed();
  const [fault] = analysis.diagnostics
    .filter((it) => it.message === message)
    .sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
  const fix = fault && fixesFor(analysis, fault, say).find((it) => it.label === label);
  if (fix) story.apply([fix.edit]);
}

/** The buttons that mend a diagnostic with one click. */
export function fixActions(store: WorkshopStore, diagnostic: Diagnostic): { label: string; run(): void }[] {
  const { story, say } = store;
  const action = (label: string, job: () => Promise<unknown>): { label: string; run(): void } => ({
    label,
    run: () => void store.attempt(() => job().then(() => store.edit())),
  });
  const file = libraryFileFor(diagnostic, story.analysis!, story.files.keys(), store.state.library.files);
  return [
    ...(file ? [action(say('takeFromGallery', file.file), () => copyLibraryFile(store, file))] : []),
    ...fixesFor(story.analysis!, diagnostic, say).map(({ label }) =>
      action(label, () => mend(store, diagnostic, label)),
    ),
  ];
}
