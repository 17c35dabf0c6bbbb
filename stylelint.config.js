// Refuses CSS that came after 2022, when the oldest browsers in package.json came out, unless `@supports` guards it.

/** In each of those browsers, though it became common to all only later. */
const SUPPORTED = ['container', 'container-type', 'container-name', 'outline', 'paint-order', 'color-scheme'];
/** A browser that ignores these loses nothing that a reader needs. */
const OPTIONAL = [
  ...['accent-color', 'forced-color-adjust', 'overscroll-behavior', 'resize', 'user-select'],
  ...['scrollbar-width', 'scrollbar-color', 'text-wrap', 'print-color-adjust'],
];

export default {
  plugins: ['stylelint-plugin-use-baseline'],
  overrides: [{ files: ['**/*.ts'], customSyntax: 'postcss-lit' }],
  rules: {
    'plugin/use-baseline': [
      true,
      {
        available: 2022,
        // Without `@page`, a printed path gets the browser's own margins.
        ignoreAtRules: ['container', 'page'],
        ignoreUnits: ['/^cq/'],
        ignoreProperties: Object.fromEntries([...SUPPORTED, ...OPTIONAL].map((name) => [name, ['/.*/']])),
      },
    ],
  },
};
