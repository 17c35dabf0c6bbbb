import { drawArt } from '../build-art.js';

const PREFIX = '\0art:';

/** Gives the npm package each built-in drawing as a module, which any bundler loads only when it is used. */
export function bundledArt() {
  let drawings;
  return {
    name: 'bundled-art',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith(PREFIX) ? id : undefined),
    async load(id) {
      if (id.startsWith(PREFIX))
        return `export default ${JSON.stringify(drawings.get(id.slice(PREFIX.length, -3)))}`;
      if (!id.endsWith('src/art/bundled.ts')) return;
      drawings = await drawArt();
      const rows = [...drawings.keys()].map(
        (path) => `${JSON.stringify(path)}: () => import(${JSON.stringify(`${PREFIX}${path}.js`)})`,
      );
      return `export const BUNDLED_ART = {${rows.join(',\n')}};`;
    },
  };
}
