// `cuento.js`: asks for the code and the page's first story or library side by side. It must parse both as a classic
// script and as a module, so it has no static import at run time and no `import.meta`.
import { addScript } from './add-script.js';
import placeholder from './cuento.css?inline';
import { startLibrary, startPlayer, type HeadStart } from './head-start.js';

const EARLY = Symbol.for('cuento.early');
const page = globalThis as { [EARLY]?: Map<string, Promise<Response>> };
const script = document.currentScript as HTMLScriptElement | null;

/** Modules need CORS and fail on `file:`. The all-in-one classic script does neither. */
function loadAllInOne(error?: unknown): void {
  if (!script) throw error;
  addScript(script, 'all');
}

/** A classic script from another origin has no base for a relative import, and a module has no script. */
const load = (file: string): Promise<unknown> =>
  import(/* @vite-ignore */ script ? new URL(file, script.src).href : `./${file}`);

/** Whatever fails here is asked for again, and reported, by the elements. */
const ignore = (): void => {};

/** Settles once the first player's poster has been asked for. */
function getAhead(responses: HeadStart['responses']): unknown {
  const start = { responses, loadPrefetcher: () => load('cuento-prefetch.js') } as HeadStart;
  const player = document.querySelector('cuento-player[src]:not(:defined)');
  const library = document.querySelector('cuento-library:not(:defined)');
  if (library) {
    start.loadPrefetcher().then((it) => it.prefetchLibrary(), ignore);
    startLibrary(library, start).catch(ignore);
  }
  if (!player && !library && document.readyState === 'loading')
    document.addEventListener('readystatechange', () => getAhead(responses), { once: true });
  return player && startPlayer(player, start).catch(ignore);
}

/** A player that will show a cover, and has no poster of its own. */
const NEEDS_POSTER = 'cuento-player[src$="guion.txt"]:not([autoplay]):empty';
const POSTER_HEAD_START_MS = 250;

/** A core that came before the poster would keep it from being painted while it runs, so the poster is asked for first. */
async function loadModules(responses: HeadStart['responses']): Promise<void> {
  const posterAsked = getAhead(responses);
  if (document.querySelector(NEEDS_POSTER))
    await Promise.race([posterAsked, new Promise((done) => setTimeout(done, POSTER_HEAD_START_MS))]);
  load('cuento-core.js').catch(loadAllInOne);
}

function holdPlaces(): void {
  // Only Safari before 16.4 gets a <style>, which a strict policy refuses.
  if (document.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(placeholder);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  } else document.head.append(Object.assign(document.createElement('style'), { textContent: placeholder }));
}

if (!page[EARLY]) {
  page[EARLY] = new Map();
  if (script?.src.startsWith('file:')) loadAllInOne();
  else void loadModules(page[EARLY]);
  holdPlaces();
}
