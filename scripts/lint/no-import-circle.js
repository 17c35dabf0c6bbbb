// An ESLint rule. Unlike eslint-plugin-import's `no-cycle`, it also follows imports of types: a circle of
// those ties files together for a reader just as much.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const saved = new Map();

const importsIn = (path, text) =>
  ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName, pos }) => ({ pos, path: resolve(dirname(path), fileName.replace(/\.js$/, '.ts')) }));

function savedImportsOf(path) {
  if (!saved.has(path)) saved.set(path, existsSync(path) ? importsIn(path, readFileSync(path, 'utf8')) : []);
  return saved.get(path);
}

/** The shortest chain of imports from one file to another, if there is one. */
function chainBetween(start, goal) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    if (file === goal) return chain;
    for (const { path } of savedImportsOf(file)) if (!chains.has(path)) chains.set(path, [...chain, path]);
  }
}

export const noImportCircle = {
  meta: { type: 'problem', messages: { circle: 'This import closes a circle: {{chain}}.' } },
  create: ({ filename, sourceCode, cwd, report }) => ({
    Program() {
      for (const { path, pos } of importsIn(filename, sourceCode.text)) {
        const chain = chainBetween(path, filename)?.map((file) => relative(cwd, file));
        const loc = sourceCode.getLocFromIndex(pos);
        if (chain) report({ loc, messageId: 'circle', data: { chain: chain.join(' → ') } });
      }
    },
  }),
};
