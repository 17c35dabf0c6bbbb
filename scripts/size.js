// Weighs, in Chromium, the script that a plain story downloads from dist/ before its first line.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launch, untilStatus } from '../tests/support/browser.js';
import { startServer } from '../tests/support/server.js';

const LIMIT = 40_000;
const SCENE = '@titulo La playa\n@actor Luis, luis.png\n[playa, playa.png]\n';
const LINES = 'Luis: ¡Qué calor!\n(Luis, caminar, 100, 150)\n[mar, mar.png]\nLuis: ¡Al agua!\n';
const OPENINGS = {
  'a line': '(Luis, posicionar, 500, 400)',
  'a walk': '(Luis, caminar, 500, 450)',
  'a laugh': '(Luis, reir)',
  'a decision': '{¿Vamos?: Sí=mar}',
};
/** Their moves play before any line, and take them past the limit: docs/performance.md says so. */
const KNOWN_TO_FALL_SHORT = /walk|laugh/;

/** Runs in the page. A line shows with its step, and a question when its code has come. */
function noteFirstLine() {
  addEventListener('cuento-step', async ({ detail: { step }, target }) => {
    while (step.question && !window.firstLine && !target.shadowRoot.querySelector('[part~=question]'))
      await new Promise(requestAnimationFrame);
    if (step.text || step.question) window.firstLine ??= performance.now();
  });
}

/** Runs in the page. */
const scriptsBeforeFirstLine = () =>
  performance
    .getEntriesByType('resource')
    .filter(({ name, responseEnd }) => name.endsWith('.js') && responseEnd < window.firstLine)
    .map(({ name }) => new URL(name).pathname.slice(1));

const picture = (_, response) =>
  response.setHeader('content-type', 'image/svg+xml').end(readFileSync('cuentos/faro/luna.svg'));
const server = await startServer({ notFound: picture });
const browser = await launch();

async function weigh(src) {
  const page = await browser.newPage();
  await page.addInitScript(noteFirstLine);
  await page.goto(server.page(`<script src="/dist/cuento.js" async></script><cuento-player src="${src}">`));
  await untilStatus(page, 'ready');
  await page.getByRole('button', { name: 'Empezar' }).click();
  await page.waitForFunction(() => window.firstLine);
  const paths = await page.evaluate(scriptsBeforeFirstLine);
  await page.close();
  return paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
}

try {
  const stories = Object.entries(OPENINGS).map(([name, opening]) => {
    server.route(`/${name.slice(2)}.txt`, `${SCENE}${opening}\n${LINES}`);
    return [`A plain story that opens with ${name}`, `/${name.slice(2)}.txt`];
  });
  for (const [name, src] of [['The lighthouse', '/cuentos/faro/guion.txt'], ...stories]) {
    const bytes = await weigh(src);
    const verdict =
      bytes <= LIMIT ? '' : KNOWN_TO_FALL_SHORT.test(name) ? ', FALLS SHORT' : ', OVER THE LIMIT';
    console.log(`${name}: ${bytes} bytes of gzip, of ${LIMIT}${verdict}`);
    if (verdict.includes('OVER')) process.exitCode = 1;
  }
} finally {
  await browser.close();
  server.close();
}
