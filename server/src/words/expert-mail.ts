import { createTransport } from 'nodemailer';
import { isLoopback, localUrl, publicUrl } from '../http/addresses.js';
import { RateLimit } from '../rate-limit.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings/table.js';
import { printable, translate } from '../terminal.js';
import type { WordsEvent } from './data.js';
import { EXPERT_PATH, ExpertLinks, type Question } from './expert-link.js';

const PORTS = { starttls: 587, tls: 465, none: 25 };
const PATIENCE_MS = 20_000;

/** Mail to another computer is encrypted unless the settings say otherwise. */
function transportOptions(settings: Settings) {
  const { 'smtp.host': host, 'smtp.port': port, 'smtp.user': user, 'smtp.password': pass } = settings;
  const security =
    settings['smtp.security'] ?? (port === PORTS.tls ? 'tls' : isLoopback(host!) ? 'none' : 'starttls');
  return {
    host,
    port: port ?? PORTS[security],
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
    auth: user ? { user, pass } : undefined,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
  };
}

const spokenTime = (seconds: number): string =>
  new Intl.NumberFormat('es', {
    style: 'unit',
    unit: seconds < 120 ? 'second' : 'minute',
    unitDisplay: 'long',
  }).format(seconds < 120 ? seconds : Math.floor(seconds / 60));

const questionText = (words: string[]): string =>
  `¿${words.length > 1 ? 'Valen' : 'Vale'} ${new Intl.ListFormat('es').format(words)}?`;

/** It names no player: all that it takes from them is the letters of their tiles. */
const letter = (words: string[], link: string, seconds: number) => ({
  subject: `Palabras: ${questionText(words)}`,
  text: [
    `En una partida de Palabras se ha jugado algo que no está en el diccionario: ${words.join(', ')}.`,
    'Abre este enlace para decidir si vale. Abrirlo no decide nada.',
    link,
    `El enlace caduca en ${spokenTime(seconds)}. Si no respondes, el jugador recupera sus fichas.`,
  ].join('\n\n'),
});

/** Gives the function that mails a question, if there is an expert to mail. A room hears of a mail that failed. */
export function expertMailer({ settings, database, rooms }: Services) {
  const to = settings['expert.email'];
  if (!to) return;
  const transport = createTransport(transportOptions(settings));
  const links = new ExpertLinks(database);
  const limit = new RateLimit(settings['limit.mail'], 3600);
  const user = settings['smtp.user'];
  const from = { name: 'Palabras', address: settings['smtp.from'] ?? (user?.includes('@') ? user : to) };

  return async (question: Question, words: string[]): Promise<void> => {
    // Never the request's Host, which a player could set to a site of their own.
    const link = `${publicUrl(settings) ?? localUrl(settings)}${EXPERT_PATH}/${links.tokenOf(question)}`;
    try {
      await limit.spend('all');
      const headers = { 'Auto-Submitted': 'auto-generated' };
      await transport.sendMail({ from, to, headers, ...letter(words, link, settings['expert.wait']) });
    } catch (error) {
      const cause = error instanceof Refusal ? 'limit.mail' : printable((error as Error).message);
      console.error(
        translate({ es: `No se escribió al experto: ${cause}`, en: `The expert was not mailed: ${cause}` }),
      );
      const event: WordsEvent = { type: 'no-mail', question: question.id };
      // The player may have stopped waiting already.
      await rooms.tell(question.code, event).catch(() => {});
    }
  };
}
