import { fixture } from '@open-wc/testing';
import '../../../src/index.ts';
import { pageHub } from '../../../src/reader/hub.ts';
import { all, one, textOf, until } from '../fake-site.js';

export * from '../fake-site.js';

const picture = (colour, width = 140) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="220"><rect width="100%" height="100%" fill="${colour}"/></svg>`)}`;

export const FILES = new Map([
  ['Ana.svg', picture('red')],
  ['Beto.svg', picture('blue')],
  ['capa.svg', picture('green')],
  ['playa.svg', picture('gold', 314)],
  ['mar.svg', picture('teal', 314)],
  ...['uno', 'dos', 'ola'].map((name) => [`${name}.mp3`, `data:audio/mpeg,${name}`]),
]);

export const FORK = `@titulo La playa
@id playa
[playa, playa.svg]
Ana: Hola
Hace sol.
{¿Adónde?: Al mar=mar; A casa=casa}
[mar, mar.svg]
Ana: Al agua
{¿Y ahora?: Salir=casa; Bucear=fondo}
[casa]
Beto: Buenas noches
[fondo]
@final El tesoro`;

export function setSettings(settings) {
  localStorage['cuento:settings'] = JSON.stringify({ version: 1, dialogueTime: 'manual', ...settings });
  pageHub().changed();
}

/** A player at its cover, in sight, whose lines wait for the reader. */
export async function mount(guion, { attributes = '', width = 700, settings, files = FILES } = {}) {
  setSettings(settings);
  const player = await fixture(
    `<cuento-player seed="1" ${attributes} style="position:fixed;top:0;left:0;width:${width}px"></cuento-player>`,
  );
  Object.assign(player, { guion, files });
  await until(() => player.status !== 'loading' && player.player.store.state.near);
  await player.updateComplete;
  return player;
}

/** Waits for the late parts, which the player fetches by itself. */
export const untilBar = (player) => until(() => player.status !== 'ready' && player.player.parts.loaded);

/** The same, at its first step, with its bar. */
export async function start(guion, options) {
  const player = await mount(guion, options);
  player.play();
  await untilBar(player);
  await player.updateComplete;
  return player;
}

/** Takes these options, and skips lines up to the next question or the end. */
export async function readOn(player, ...choices) {
  for (const choice of [undefined, ...choices]) {
    player.choose(choice);
    await until(() => (player.next(), player.status !== 'playing'));
  }
  await player.updateComplete;
}

export async function next(player) {
  player.next();
  await player.updateComplete;
}

export const part = (player, name) => one(player, `[part~=${name}]`);
export const line = (player) => textOf(part(player, 'bubble') ?? part(player, 'narration'));
export const button = (player, name) =>
  all(player, 'button').find((it) => (it.getAttribute('aria-label') ?? textOf(it)) === name);
export const actor = (player, name) => one(player, `img[alt="${name}"]`);

/** An element's box once every entrance is over. */
export function boxOf(element) {
  for (const animation of element.getRootNode().getAnimations())
    if (animation instanceof CSSAnimation) animation.finish();
  return element.getBoundingClientRect();
}

/** Run from its source, the player has no dist/art/ beside it, so the page says where that is. */
export function useBuiltArt() {
  const meta = Object.assign(document.createElement('meta'), { name: 'cuento-art', content: '/dist/art' });
  before(() => document.head.append(meta));
  after(() => meta.remove());
}
