// `npm run bench -- [row…] [--quick] [--write]`. docs/performance.md describes the rows.
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { openSite } from './site.js';

const ROWS = [
  'size',
  'picture',
  'load',
  'read',
  'scale',
  'frames',
  'library',
  'long',
  'words',
  'games',
  'classes',
  'cutout',
];
const PAGE = 'docs/performance.md';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean' }, write: { type: 'boolean' } },
});
const unknown = positionals.find((name) => !ROWS.includes(name));
if (unknown) {
  console.error(`There is no row "${unknown}". The rows are: ${ROWS.join(', ')}.`);
  process.exit(2);
}

const rounds = (usual) => (options.quick ? Math.min(usual, 3) : usual);
const verdict = (met) => (met ? 'met' : 'missed');

/** Replaces the lines of these rows in the page's table, and the line that names the machine. */
async function writePage(results, browserVersion) {
  const machine = `${cpus().length} cores (${cpus()[0].model}), Node ${process.versions.node}, Chromium ${browserVersion}`;
  const conditions = `at a load of ${loadavg()[1].toFixed(1)}${options.quick ? ', with `--quick`' : ''}`;
  let text = readFileSync(PAGE, 'utf8').replace(/^Measured on .*/m, `Measured on ${machine}, ${conditions}.`);
  for (const [row, lines] of results) {
    const cells = lines.map(({ measure, figure, target, met }) =>
      ['', `\`${row}\``, measure, figure, target, met ? 'met' : '**missed**', '\n'].join('|'),
    );
    text = text.replace(new RegExp(`(^\\| \`${row}\` .*\n)+`, 'm'), cells.join(''));
  }
  writeFileSync(PAGE, await format(text, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
}

const site = await openSite();
try {
  const results = new Map();
  for (const row of positionals.length ? positionals : ROWS) {
    const started = Date.now();
    results.set(row, await (await import(`./rows/${row}.js`)).measure(site, rounds));
    console.log(`${row} (${Math.round((Date.now() - started) / 1000)} s)`);
    for (const { measure, figure, target, met } of results.get(row))
      console.log(`  ${verdict(met).padEnd(7)}${measure}: ${figure}, target ${target}`);
  }
  if (options.write) await writePage(results, site.version);
} finally {
  await site.close();
}
