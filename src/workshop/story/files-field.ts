import { invertedEffects } from '@codemirror/commands';
import { StateEffect, StateField, type Extension } from '@codemirror/state';
import type { Files } from '../drafts/database.js';

/** New contents by path. A path with none is removed. */
export type FileChanges = Map<string, Uint8Array | undefined>;

export const changeFiles = StateEffect.define<FileChanges>();

/** The story's files live beside its text, so that one undo takes back a change to both. */
export const filesField = StateField.define<Files>({
  create: () => new Map(),
  update(files, { effects }) {
    const changes = effects.flatMap((effect) => (effect.is(changeFiles) ? [...effect.value] : []));
    if (!changes.length) return files;
    const next = new Map(files);
    for (const [path, bytes] of changes) {
      if (bytes) next.set(path, bytes);
      else next.delete(path);
    }
    return next;
  },
});

const undoFiles = invertedEffects.of(({ effects, startState }) => {
  const before = startState.field(filesField);
  const paths = effects.flatMap((effect) => (effect.is(changeFiles) ? [...effect.value.keys()] : []));
  return paths.length ? [changeFiles.of(new Map(paths.map((path) => [path, before.get(path)])))] : [];
});

export const withFiles = (files: Files): Extension => [filesField.init(() => files), undoFiles];
