// The kinds of value that a setting takes. Each reads the text, and says what it expected.
import { existsSync, statSync } from 'node:fs';
import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod/v4';
import type { Bilingual } from '../terminal.js';

export interface Kind<Value> {
  expected: Bilingual;
  /** Nothing if the text is wrong. A relative path starts at `folder`. */
  read(text: string, folder: string): Value | undefined;
  /** It may hold a password, so a wrong value is not repeated. */
  isSecret?: boolean;
}

const urlWith = (protocols: string[], text: string): URL | undefined =>
  URL.canParse(text) && protocols.includes(new URL(text).protocol) ? new URL(text) : undefined;

function readAll(text: string, read: (item: string) => string | undefined): string[] | undefined {
  const items = text
    .split(/[\s,;"'“”]+/)
    .filter(Boolean)
    .map(read);
  return items.every((item) => item !== undefined) ? items : undefined;
}

export const text: Kind<string> = { expected: { es: 'un texto', en: 'text' }, read: (value) => value };

export const whole = (min: number, max: number): Kind<number> => ({
  expected: { es: `un número entero de ${min} a ${max}`, en: `a whole number from ${min} to ${max}` },
  read: (value) => (/^\d+$/.test(value) && +value >= min && +value <= max ? +value : undefined),
});

const SECONDS = { s: 1, m: 60, min: 60, h: 3600, d: 86_400 };

/** In seconds. */
export const duration: Kind<number> = {
  expected: {
    es: 'un tiempo como 90s, 10m, 2h o 7d, hasta 20d',
    en: 'a time such as 90s, 10m, 2h or 7d, up to 20d',
  },
  read(value) {
    const [, count, unit] = /^(\d+) ?(s|m|min|h|d)$/.exec(value.toLowerCase()) ?? [];
    const seconds = Number(count) * SECONDS[unit as keyof typeof SECONDS];
    return seconds > 0 && seconds <= 20 * SECONDS.d ? seconds : undefined;
  },
};

export const oneOf = <Choice extends string>(...choices: Choice[]): Kind<Choice> => ({
  expected: { es: `uno de estos: ${choices.join(', ')}`, en: `one of ${choices.join(', ')}` },
  read: (value) => choices.find((choice) => choice === value.toLowerCase()),
});

export const yesOrNo: Kind<boolean> = {
  expected: { es: 'true o false', en: 'true or false' },
  read: (value) =>
    /^(true|yes|s[ií])$/i.test(value) ? true : /^(false|no)$/i.test(value) ? false : undefined,
};

export const host: Kind<string> = {
  expected: { es: 'una dirección IP o un nombre de equipo', en: 'an IP address or a host name' },
  read: (value) => (isIP(value) || /^(?![\d.]+$)[a-z\d][a-z\d.-]*$/i.test(value) ? value : undefined),
};

/** It ends in a slash. */
export const webUrl: Kind<string> = {
  expected: { es: 'una dirección como https://cuentos.example', en: 'a URL such as https://cuentos.example' },
  read(value) {
    const url = urlWith(['http:', 'https:'], value);
    return url && url.origin + url.pathname.replace(/\/?$/, '/');
  },
};

export const redisUrl: Kind<string> = {
  expected: { es: 'una dirección como redis://localhost:6379', en: 'a URL such as redis://localhost:6379' },
  read: (value) => urlWith(['redis:', 'rediss:'], value) && value,
  isSecret: true,
};

export const origins: Kind<string[]> = {
  expected: {
    es: 'sitios como https://colegio.example, sin ruta y separados por comas, o *',
    en: 'origins such as https://colegio.example, with no path and separated by commas, or *',
  },
  read: (value) =>
    readAll(value, (item) => {
      if (item === '*') return item;
      const url = urlWith(['http:', 'https:'], item);
      return url?.pathname === '/' && !item.includes('*') ? url.origin : undefined;
    }),
};

export const email: Kind<string> = {
  expected: { es: 'una dirección de correo', en: 'an e-mail address' },
  read: (value) => z.email({ pattern: z.regexes.html5Email }).safeParse(value).data,
};

const path = (expected: Bilingual, isRight: (path: string) => boolean): Kind<string> => ({
  expected,
  read(value, folder) {
    const absolute = resolve(folder, value);
    return existsSync(absolute) && isRight(absolute) ? absolute : undefined;
  },
});

export const file = path({ es: 'un archivo que exista', en: 'a file that exists' }, (at) =>
  statSync(at).isFile(),
);

export const folder = path({ es: 'una carpeta que exista', en: 'a folder that exists' }, (at) =>
  statSync(at).isDirectory(),
);
