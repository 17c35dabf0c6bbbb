import { localUrl, networkUrls } from './http/addresses.js';
import type { Settings } from './settings/table.js';
import { translate, type Bilingual } from './terminal.js';

function reach(settings: Settings): Bilingual {
  const urls = settings.url ? [settings.url] : networkUrls(settings);
  if (urls.length) {
    const list = urls.join('  ');
    return { es: `Desde otros dispositivos: ${list}`, en: `From other devices: ${list}` };
  }
  return {
    es: 'Solo este equipo puede entrar. Para abrirlo a la clase, inícialo con --host 0.0.0.0',
    en: 'Only this computer can reach it. To open it to a classroom, start it with --host 0.0.0.0',
  };
}

function expert({ 'expert.email': email }: Settings): Bilingual {
  return email
    ? { es: `Las palabras dudosas se consultan a ${email}.`, en: `Doubtful words are mailed to ${email}.` }
    : {
        es: 'Las palabras dudosas las decide quien crea cada partida.',
        en: 'Doubtful words are decided by each game’s creator.',
      };
}

/** What the terminal says once the server is ready. */
export function greeting(settings: Settings, dataFolder: string): string {
  const url = localUrl(settings);
  const lines = [
    { es: `El servidor está listo en ${url}`, en: `The server is ready at ${url}` },
    reach(settings),
    expert(settings),
    { es: `Los datos se guardan en ${dataFolder}`, en: `Its data is kept in ${dataFolder}` },
    { es: 'Para detenerlo, pulsa Ctrl+C.', en: 'To stop it, press Ctrl+C.' },
  ];
  return lines.map(translate).join('\n');
}
