import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launch } from '../../tests/support/browser.js';
import { startServer } from '../../tests/support/server.js';

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const PHONE = { width: 390, height: 800 };
const PATIENCE_MS = 120_000;

export const SCRIPT = '<script src="/dist/cuento.js" async></script>';
export const PLAYER = '<cuento-player src="guion.txt" autoplay></cuento-player>';

/** A server that sends everything gzipped, and a Chromium to visit it. */
export async function openSite() {
  const picture = gzipSync(readFileSync('cuentos/faro/luna.svg'));
  const server = await startServer({
    notFound: (_, response) =>
      response.writeHead(200, { 'content-type': 'image/svg+xml', 'content-encoding': 'gzip' }).end(picture),
  });
  const browser = await launch();
  const serve = (path, body) => server.route(path, gzipSync(body), { 'content-encoding': 'gzip' });
  for (const file of readdirSync('dist', { recursive: true }).filter((name) => /\.(js|svg)$/.test(name)))
    serve(`/dist/${file.replaceAll('\\', '/')}`, readFileSync(`dist/${file}`));

  /** Opens the markup with an empty cache, runs `watch` in it from its first byte, and gives what `use` gives. */
  async function visit(markup, { slowNetwork, slowCpu, traced, watch, argument }, use = outcomeOf) {
    serve('/index.html', `<!doctype html><html lang="es"><title>Prueba</title>${markup}`);
    const page = await browser.newPage({ viewport: PHONE });
    page.setDefaultTimeout(PATIENCE_MS);
    try {
      const devtools = await page.context().newCDPSession(page);
      // A first page of the same origin starts the process that is slowed, so that its start is not timed.
      await page.goto(server.page(''));
      await devtools.send('Network.enable');
      if (slowNetwork) await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
      if (slowCpu) await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      if (traced) await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
      if (watch) await page.addInitScript(watch, argument);
      await page.goto(`${server.origin}/index.html`, { waitUntil: 'commit' });
      return await use(page, devtools);
    } finally {
      await page.close();
    }
  }

  /** Milliseconds from the navigation to the first frame in which the element shows the text, on a slow phone. */
  const timeToText = (markup, selector, text) =>
    visit(markup, { slowNetwork: true, slowCpu: true, watch: watchForText, argument: { selector, text } });

  /** Likewise, to the first frame in which a loaded picture has room in the window. */
  const timeToPicture = (markup, selector = 'img') =>
    visit(markup, { slowNetwork: true, slowCpu: true, watch: watchForPicture, argument: selector });

  /** The page's outcome, and the processor's milliseconds in each of its tasks until then. */
  async function tasksOf(markup, watch) {
    const { outcome, traceEvents } = await visit(markup, { watch, traced: true }, async (page) => ({
      outcome: await outcomeOf(page),
      ...JSON.parse(await browser.stopTracing()),
    }));
    const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
    const pages = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
    const tasks = traceEvents.filter((event) => event.name === 'RunTask' && pages.has(threadOf(event)));
    return { outcome, tasks: tasks.map(({ tdur = 0 }) => tdur / 1000) };
  }

  const close = () => browser.close().finally(server.close);
  return { serve, visit, timeToText, timeToPicture, tasksOf, close, version: browser.version() };
}

const outcomeOf = async (page) =>
  (await page.waitForFunction(() => window.outcome, undefined, { polling: 250 })).jsonValue();

function watchForPicture(selector) {
  const isShown = (picture) =>
    picture.complete && picture.naturalWidth && picture.getBoundingClientRect().width > 100;
  const look = () => {
    const roots = [...document.querySelectorAll('cuento-player,cuento-library')].flatMap(
      (it) => it.shadowRoot ?? [],
    );
    if ([document, ...roots].some((root) => [...root.querySelectorAll(selector)].some(isShown)))
      window.outcome = performance.now();
    else requestAnimationFrame(look);
  };
  look();
}

function watchForText({ selector, text }) {
  const look = () => {
    const element = document.querySelector(selector);
    // A custom element's own children, such as an inline guion, are not what it shows.
    const shown = element?.localName.includes('-') ? element.shadowRoot : element;
    if (shown?.textContent.includes(text)) window.outcome = performance.now();
    else requestAnimationFrame(look);
  };
  look();
}
