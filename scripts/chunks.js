// How the reader's late code is cut into files, and which of them each kind of page needs.
import { tsImport } from 'tsx/esm/api';

const sourceOf = (id) => /[\\/]src[\\/](.*)/.exec(id)?.[1].replaceAll('\\', '/') ?? '';

/** A feature's rules, view and Spanish come together, but for its `late/` folder: each file apart would cost a request. */
function featureOf(id) {
  const [, feature, path] = /^features\/([\w-]+)\/(.*)/.exec(sourceOf(id)) ?? [];
  return feature && !/^(manifest|messages|late\/|locales\/(?!es\b))/.test(path) ? feature : undefined;
}

/** Small modules that most late parts need. Left alone, they would make a dozen requests of 400 bytes. */
const COMMON = [
  /^elements\/(change-settings|cover-cast|file-trouble|icons|page-listeners|stars|store)\./,
  /^features\/(add-features|table|(\w+\/)?manifest)\./,
  /^files\/(json|known-files|match|refusal|sorting|translations)\./,
  /^guion\/(other-formats|translation)\./,
  /^(i18n\/(es|language-names|plural)|model\/(checks|endings|media-types)|reader\/(progress|ratings|record-keys))\./,
];
const isCommon = (id) =>
  COMMON.some((pattern) => pattern.test(sourceOf(id))) ||
  /directives[\\/](live|repeat)|dynamic_import_helper/.test(id);

export const CODE_SPLITTING = {
  includeDependenciesRecursively: false,
  groups: [{ name: 'core', tags: ['$initial'] }, { name: featureOf }, { name: 'common', test: isCommon }],
};

/** The `CodeHints` of src/files/code-hints.ts, from the bundler's output. */
export async function codeHintsOf(output) {
  const chunks = new Map(output.filter(({ type }) => type === 'chunk').map((it) => [it.fileName, it]));

  /** The chunks that hold the matching sources, and all that those import, but for the core. */
  function filesFor(matches) {
    const files = new Set([...chunks.keys()].filter((name) => chunks.get(name).moduleIds.some(matches)));
    for (const name of files) for (const imported of chunks.get(name).imports) files.add(imported);
    return [...files].filter((name) => !chunks.get(name).isEntry);
  }
  const filesOf = (...sources) => filesFor((id) => sources.includes(sourceOf(id)));

  const { FEATURES } = await tsImport('../src/features/table.ts', import.meta.url);
  return {
    library: filesOf('elements/library/set-up.ts', 'i18n/es.ts'),
    art: filesOf('files/built-in-pictures.ts', 'guion/late-words.ts'),
    deferred: filesOf('elements/player/deferred.ts', 'i18n/es.ts', 'features/add-features.ts'),
    features: FEATURES.map(({ name, needs = [], directives }) => ({
      directives,
      files: filesFor((id) => [name, ...needs].includes(featureOf(id))),
    })),
  };
}

/** The checker loads every feature at once, so there they are one file, with all that they import. */
export const WORKSHOP_SPLITTING = {
  groups: [
    { name: 'core', tags: ['$initial'] },
    { name: 'features', test: (id) => !!featureOf(id) && !/\bview\b/.test(sourceOf(id)) },
  ],
};
