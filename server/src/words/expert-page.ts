import { createHash } from 'node:crypto';
import { encode } from 'html-entities';
import type { Reply } from '../http/route.js';

const STYLE = `
body { display: grid; place-items: center; box-sizing: border-box; min-height: 100vh; margin: 0; padding: 0.8em;
  font: 1.1rem/1.4 ui-rounded, system-ui, sans-serif; color: #33254d; text-align: center;
  background: linear-gradient(#8fd3e0, #d5eedc 50%, #ffe3a3 85%, #8cc578 85%) }
main { max-width: 28em; padding: 0.2em 1em; border: 3px solid; border-radius: 1.2em; background: #fffaf0;
  box-shadow: 0 5px #33254d40 }
h1 { margin: 0.6em 0; font-size: 1.4em; line-height: 1.2 }
.word, form { display: flex; flex-wrap: wrap; justify-content: center; gap: 0.12em; margin: 0.5em 0 }
.word { font-size: min(2em, 7vw); font-weight: 800 }
.word span { width: 1.3em; line-height: 1.3; border: 2px solid; border-radius: 0.2em; background: #ffd84d;
  box-shadow: 0 3px #33254d40 }
form { gap: 0.6em; margin: 1em 0 }
button { min-width: 7em; min-height: 48px; border: 3px solid; border-radius: 2em; font: inherit; font-weight: 700;
  color: inherit; background: #fff; cursor: pointer }
[value='accept'] { background: #8fd06a }
a { color: inherit }`;

const HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    `style-src 'sha256-${createHash('sha256').update(STYLE).digest('base64')}'`,
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; '),
  // The address is the expert's key.
  'referrer-policy': 'no-referrer',
  'x-robots-tag': 'noindex',
};

const page = (status: number, title: string, content: string): Reply => ({
  status,
  headers: HEADERS,
  html: `<!doctype html>
<html lang="es">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Palabras</title>
<style>${STYLE}</style>
<main><h1>${title}</h1>${content}</main>
</html>`,
});

function asTiles(word: string): string {
  const tiles = [...word].map((letter) => `<span>${encode(letter)}</span>`).join('');
  return `<p class="word" role="img" aria-label="${encode(word)}">${tiles}</p>`;
}

const lookUp = (word: string): string =>
  `<a href="https://dle.rae.es/${encodeURIComponent(word.toLowerCase())}" target="_blank">${encode(word)}</a>`;

export function questionPage(words: string[]): Reply {
  const [title, note, yes, no] =
    words.length > 1
      ? ['¿Valen estas palabras?', 'Si valen todas, entrarán', 'Sí, valen', 'No valen']
      : ['¿Vale esta palabra?', 'Si vale, entrará', 'Sí, vale', 'No vale'];
  return page(
    200,
    title,
    `${words.map(asTiles).join('')}
<p>${note} en el diccionario para las próximas partidas. Las fichas no llevan tildes.</p>
<form method="post">
<button name="decision" value="reject">${no}</button>
<button name="decision" value="accept">${yes}</button>
</form>
<p>Buscar en el diccionario de la RAE: ${words.map(lookUp).join(', ')}</p>`,
  );
}

export function decidedPage(words: string[], isAccepted: boolean): Reply {
  const outcome = isAccepted
    ? 'La jugada vale, y el diccionario la recordará.'
    : 'La jugada no vale: el jugador recupera sus fichas.';
  return page(
    200,
    '¡Gracias!',
    `${words.map(asTiles).join('')}<p>${outcome} Ya puedes cerrar esta página.</p>`,
  );
}

const NOTICES = {
  broken: [404, 'Este enlace no es válido', 'Puede que esté cortado. Cópialo entero desde el correo.'],
  expired: [
    410,
    'Este enlace ha caducado',
    'Ya pasó el tiempo para responder. No hace falta que hagas nada.',
  ],
  settled: [410, 'Esta consulta ya terminó', 'Alguien respondió, o el jugador dejó de esperar.'],
} as const;

export function noticePage(notice: keyof typeof NOTICES): Reply {
  const [status, title, text] = NOTICES[notice];
  return page(status, title, `<p>${text}</p>`);
}
