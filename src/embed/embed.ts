// `embed.js`: makes embed.html's parameters a player, and tells the parent window what happens in it.
import type { CuentoEventDetails } from '../elements/events.js';
import { fillIn } from '../model/words.js';

const ADDRESSES = ['src', 'base', 'hand-in'];
const ATTRIBUTES = ['story-id', 'loading', 'seed', 'lang', 'storage', 'theme', 'ratings'];
const EVENTS: (keyof CuentoEventDetails)[] = [
  'cuento-load',
  'cuento-step',
  'cuento-choice',
  'cuento-answer',
  'cuento-end',
  'cuento-rating',
  'cuento-rating-change',
  'cuento-settings-change',
  'cuento-warning',
  'cuento-error',
];
const MAX_QUOTED = 200;
const BROWSER_BARS_PX = 120;

const es = {
  'no-src': 'Falta la dirección del cuento. Escríbela así: embed.html?src=/cuentos/faro/guion.txt',
  'bad-address': 'El valor de «{0}» no es una dirección: {1}',
  'other-origin':
    'Esta página solo abre cuentos de su propio sitio ({2}), y «{0}» apunta a otro: {1}. Copia el cuento a este sitio o usa el embed.html del suyo.',
};
const en: typeof es = {
  'no-src': 'The story’s address is missing. Write it like this: embed.html?src=/cuentos/faro/guion.txt',
  'bad-address': 'The value of “{0}” is not an address: {1}',
  'other-origin':
    'This page only plays stories of its own site ({2}), and “{0}” points to another: {1}. Copy the story to this site, or use its own site’s embed.html.',
};

const parameters = new URLSearchParams(location.search);
const main = document.querySelector('main')!;

/** To any parent: a site limits who may frame it with `frame-ancestors`. */
function tell(type: string, detail: unknown): void {
  if (parent !== window) parent.postMessage({ type, detail }, '*');
}

function flawOf(address: string): keyof typeof es | undefined {
  try {
    // Not by `origin`, which a blob: address shares and which is "null" for both data: and file:.
    const { protocol, host } = new URL(address, location.href);
    return protocol === location.protocol && host === location.host ? undefined : 'other-origin';
  } catch {
    return 'bad-address';
  }
}

function refuse(code: keyof typeof es, name = '', address = ''): void {
  const isSpanish = /^es\b/i.test(parameters.get('lang') || 'es');
  const message = fillIn((isSpanish ? es : en)[code], [name, address.slice(0, MAX_QUOTED), location.origin]);
  const notice = Object.assign(document.createElement('p'), { className: 'refusal', textContent: message });
  notice.lang = isSpanish ? 'es' : 'en';
  notice.setAttribute('role', 'alert');
  main.append(notice);
  tell('cuento-error', { code, message, diagnostics: [] });
}

function show(): void {
  if (!parameters.get('src')?.trim()) return refuse('no-src');
  for (const name of ADDRESSES) {
    const address = parameters.get(name) ?? '';
    const flaw = flawOf(address);
    if (flaw) return refuse(flaw, name, address);
  }
  const player = document.createElement('cuento-player');
  for (const name of [...ADDRESSES, ...ATTRIBUTES]) {
    const value = parameters.get(name);
    if (value) player.setAttribute(name, value);
  }
  player.toggleAttribute('autoplay', !/^(0|false|no)$/i.test(parameters.get('autoplay') ?? 'no'));
  for (const name of EVENTS) player.addEventListener(name, ({ detail }) => tell(name, detail));
  player.addEventListener('cuento-load', ({ detail }) => (document.title = detail.title || document.title));
  main.append(player);
}

/** The player fits this frame, but a parent that follows the message wants the height that it would take in the window. */
function tellHeight(): void {
  let windowHeight = Math.min(outerHeight || Infinity, screen.availHeight) - BROWSER_BARS_PX;
  try {
    windowHeight = top!.innerHeight;
  } catch {
    // A page of another origin keeps its size to itself.
  }
  main.style.setProperty('--cuento-max-height', `max(17em, ${windowHeight - 16}px)`);
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  main.style.removeProperty('--cuento-max-height');
  tell('cuento-height', { height });
}

show();
new ResizeObserver(tellHeight).observe(document.body);
// The player may want more height while the frame gives it none.
for (const name of ['cuento-load', 'cuento-error'])
  addEventListener(name, () => requestAnimationFrame(tellHeight));
