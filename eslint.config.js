import { readFileSync } from 'node:fs';
import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import es from 'eslint-plugin-es-x';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { noImportCircle } from './scripts/lint/no-import-circle.js';

/** A folder of src imports only those before it. */
const LAYERS = [
  ...['model', 'spanish', 'actions', 'guion', 'engine', 'art', 'words', 'i18n', 'files', 'reader', 'stage'],
  ...[
    'word-table',
    'answers',
    'online',
    'features',
    'authoring',
    'sharing',
    'importing',
    'scorm',
    'elements',
    'embed',
    'pupil',
    'workshop',
    'cli',
  ],
];
const FEATURES = /= \[(.*?)\]/s
  .exec(readFileSync(new URL('src/features/table.ts', import.meta.url), 'utf8'))[1]
  .match(/\w+/g);
/** These run in the terminal too. */
const WITHOUT_DOM = [
  'model',
  'spanish',
  'actions',
  'guion',
  'engine',
  'art',
  'words',
  'authoring',
  'importing',
  'sharing',
];

// A selector's pattern cannot hold a slash.
const SLASH = '\\u002F';

const forbid = (pattern, message) => ({
  selector: `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)[source.value=/${pattern.replaceAll('/', SLASH)}/]`,
  message,
});

const after = (names, name) => names.slice(names.indexOf(name) + 1).join('|') || 'nothing';

function importsOf(layer, feature) {
  const forbidden = [
    forbid('unsafe-(html|svg)|style-map', 'It breaks under a strict Content Security Policy.'),
    forbid(`^(\\.\\./)+(${after(LAYERS, layer)})/`, `Imports point one way: see LAYERS in eslint.config.js.`),
    feature && forbid(`^(\\.\\./)+(${after(FEATURES, feature)})/`, 'A feature imports only those before it.'),
    layer !== 'features' && forbid('features/\\w+/', 'Only the table of features imports one.'),
    layer !== 'cli' && forbid('^node:', 'Only the command runs in Node alone.'),
    WITHOUT_DOM.includes(layer) &&
      forbid('^(@?lit|motion)', 'This folder knows no element and no animation.'),
  ];
  return {
    files: [`src/${layer}/${feature ? `${feature}/` : ''}**/*.ts`],
    rules: { 'no-restricted-syntax': ['error', ...forbidden.filter(Boolean)] },
  };
}

export default typescript.config(
  { ignores: ['dist', 'lib', 'site', 'build', 'server/lib', 'server/site'] },
  js.configs.recommended,
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ['tests/browser/**'],
    languageOptions: { globals: globals.mocha },
  },
  {
    files: ['src/**/*.ts'],
    extends: [
      typescript.configs.recommended,
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
    ],
    rules: {
      // Story text is never markup or code.
      'no-eval': 'error',
      'no-new-func': 'error',
      'no-restricted-properties': ['error', { property: 'innerHTML' }, { property: 'insertAdjacentHTML' }],
    },
  },
  { files: ['server/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['{src,server}/**/*.ts'],
    plugins: { project: { rules: { 'no-import-circle': noImportCircle } } },
    rules: { 'project/no-import-circle': 'error' },
  },
  {
    // package.json's `browserslist` is the floor. The build lowers syntax, and tsconfig.json's `lib` stops at ES2023.
    files: ['src/**/*.ts'],
    ignores: ['src/cli/**'],
    extends: [compat.configs['flat/recommended']],
    plugins: { es },
    rules: {
      'es/no-regexp-lookbehind-assertions': 'error',
      'es/no-regexp-v-flag': 'error',
      ...Object.fromEntries(
        ['toreversed', 'tosorted', 'tospliced', 'with'].map((name) => [
          `es/no-array-prototype-${name}`,
          ['error', { aggressive: true }],
        ]),
      ),
    },
  },
  LAYERS.map((layer) => importsOf(layer)),
  FEATURES.map((feature) => importsOf('features', feature)),
  {
    files: WITHOUT_DOM.map((layer) => `src/${layer}/**/*.ts`),
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'setTimeout'] },
  },
);
