import { PUPILS_PAGE } from '../../src/online/class-protocol.js';
import { localUrl, networkUrls, publicUrl } from './http/addresses.js';
import type { Settings } from './settings/table.js';
import { translate, type Bilingual } from './terminal.js';

export const USAGE = {
  es: `cuento-server [--port N] [--host DIRECCIÓN] [--data CARPETA] [--config ARCHIVO]
  --port     El puerto: 2567 si no se indica.
  --host     0.0.0.0 lo abre a la red. Si no, solo entra este equipo.
  --data     Dónde se guarda todo: cuento-data si no se indica.
  --config   Los ajustes: CARPETA/server.properties si no se indica.

cuento-server backup ARCHIVO   Copia los votos y las palabras aceptadas.
cuento-server words            Muestra las palabras que aceptaron los expertos.
cuento-server forget PALABRA   Quita una de ellas.`,
  en: `cuento-server [--port N] [--host ADDRESS] [--data DIR] [--config FILE]
  --port     The port: 2567 by default.
  --host     0.0.0.0 opens it to the network. Otherwise only this computer can reach it.
  --data     Where everything is kept: cuento-data by default.
  --config   The settings: DIR/server.properties by default.

cuento-server backup FILE   Copies the votes and the accepted words.
cuento-server words         Lists the words that experts accepted.
cuento-server forget WORD   Removes one of them.`,
};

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

function pupils(settings: Settings): Bilingual {
  const page = (publicUrl(settings) ?? localUrl(settings)) + PUPILS_PAGE;
  return {
    es: `Para leer en clase, los estudiantes entran en ${page}`,
    en: `To read in class, pupils go to ${page}`,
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
    pupils(settings),
    expert(settings),
    { es: `Los datos se guardan en ${dataFolder}`, en: `Its data is kept in ${dataFolder}` },
    { es: 'Para detenerlo, pulsa Ctrl+C.', en: 'To stop it, press Ctrl+C.' },
  ];
  return lines.map(translate).join('\n');
}
