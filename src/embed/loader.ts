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

function getAhead(responses: HeadStart['responses']): void {
  const start = { responses, loadPrefetcher: () => load('cuento-prefetch.js') } as HeadStart;
  const player = document.querySelector('cuento-player[src]:not(:defined)');
  const library = document.querySelector('cuento-library:not(:defined)');
  if (player) startPlayer(player, start).catch(ignore);
  if (library) {
    start.loadPrefetcher().then((it) => it.prefetchLibrary(), ignore);
    startLibrary(library, start).catch(ignore);
  }
  if (!player && !library && document.readyState === 'loading')
    document.addEventListener('readystatechange', () => getAhead(responses), { once: true });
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
  else {
    load('cuento-core.js').catch(loadAllInOne);
    getAhead(page[EARLY]);
  }
  holdPlaces();
}
