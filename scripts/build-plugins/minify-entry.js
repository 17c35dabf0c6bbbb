import { minify } from 'terser';

/** A variable that takes its export's short name needs no `as`. Three such names are keywords. */
function namesOfExports(code) {
  const renamed = (/export\{[^{}]*\};?\s*$/.exec(code)?.[0] ?? '').matchAll(
    /([\w$]+) as (?!(?:do|if|in)[,}])([\w$]{1,2})(?=[,}])/g,
  );
  return {
    vars: { props: Object.fromEntries([...renamed].map(([, own, exported]) => [`$${own}`, exported])) },
  };
}

/** A Vite plugin. Over what Vite's own minifier leaves, Terser takes about 600 bytes of gzip off the core. */
export const minifyEntry = () => ({
  name: 'minify-entry',
  async generateBundle(_, bundle) {
    const entry = Object.values(bundle).find(({ isEntry }) => isEntry);
    const options = {
      module: true,
      ecma: 2022,
      nameCache: namesOfExports(entry.code),
      // Nothing here replaces a built-in, which is all that `unsafe` assumes.
      compress: {
        passes: 2,
        keep_fargs: false,
        lhs_constants: false,
        sequences: false,
        inline: 1,
        pure_getters: true,
        unsafe: true,
      },
    };
    entry.code = (await minify(entry.code, options)).code;
  },
});
