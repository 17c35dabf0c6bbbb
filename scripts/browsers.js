// The oldest browsers that the built files run in, from package.json's `browserslist`.
import { readFileSync } from 'node:fs';

const { browserslist } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const oldest = browserslist.map((query) => query.split(' >= '));

/** As Vite takes them: `safari16.0`. */
export const JS_TARGETS = oldest.map(([name, version]) => name.replace('ios_saf', 'ios') + version);

/** As Lightning CSS takes them, with the major version in the third byte. */
export const CSS_TARGETS = Object.fromEntries(
  oldest.map(([name, version]) => [name, parseInt(version) << 16]),
);
