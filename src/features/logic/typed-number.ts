// Numbers as children type them: `1.500`, `doce`, `12 limones`.
import { nameKey } from '../../model/names.js';

/** In Spanish, English and Portuguese. A slash parts the words for one number. */
const UNITS =
  'cero/zero uno/un/una/one/um/uma dos/two/dois/duas tres/three cuatro/four/quatro cinco/five seis/six siete/seven/sete ocho/eight/oito nueve/nine/nove diez/ten/dez once/eleven/onze doce/twelve/doze trece/thirteen/treze catorce/fourteen/catorze/quatorze quince/fifteen/quinze sixteen/dezesseis seventeen/dezessete eighteen/dezoito nineteen/dezenove';
const TENS =
  'dieci veinte/veinti/twenty/vinte treinta/thirty/trinta cuarenta/forty/quarenta cincuenta/fifty/cinquenta sesenta/sixty/sessenta setenta/seventy ochenta/eighty/oitenta noventa/ninety';
const HUNDREDS =
  'cien/ciento/cem/cento doscientos/duzentos trescientos/trezentos cuatrocientos/quatrocentos quinientos/quinhentos seiscientos/seiscentos setecientos/setecentos ochocientos/oitocentos novecientos/novecentos';

const valuesOf = (words: string, valueAt: (index: number) => number): [string, number][] =>
  words
    .split(' ')
    .flatMap((same, at) => same.split('/').map((word): [string, number] => [word, valueAt(at)]));

const VALUES = new Map([
  ...valuesOf(UNITS, (at) => at),
  ...valuesOf(TENS, (at) => 10 * (at + 1)),
  ...valuesOf(HUNDREDS, (at) => 100 * (at + 1)),
]);
const FACTORS = new Map([
  ...valuesOf('hundred', () => 100),
  ...valuesOf('mil/thousand millon/millones/million/milhao/milhoes', (at) => 1000 ** (at + 1)),
]);

const ARTICLE = /^(un|una|um|uma)$/;
const JOINT = /^(y|e|and)$/;
/** With one of these, the number that stands in the text is not the one meant. */
const CHANGES_IT = /^(medi[oa]|mei[oa]|half|coma|docenas?|decenas?|centenas?|cuartos?|tercios?|no|not|nao)$/;
const GROUPED = /^[1-9]\d{0,2}([., '’])\d{3}(\1\d{3})*$/;
const TOKEN = /[1-9]\d{0,2}(?: \d{3})+(?!\d)|\d+(?:[.,'’]\d+)*|\p{L}+/gu;

function valueOf(token: string): number | undefined {
  if (/^\d/.test(token)) return +(GROUPED.test(token) ? token.replace(/\D/g, '') : token.replace(',', '.'));
  // `veintidós` and `treintaidós` are two words in one.
  const [, tens = '', unit = ''] = /^(dieci|veinti|.+nta(?=[iy]))[iy]?(.+)/.exec(token) ?? [];
  if (VALUES.has(tens) && VALUES.has(unit)) return VALUES.get(tens)! + VALUES.get(unit)!;
  return VALUES.get(token.replace(/entas$/, 'entos'));
}

const isNumeral = (token = ''): boolean => FACTORS.has(token) || valueOf(token) !== undefined;

/** Nothing if they are several numbers, as `tres cuatro` is. */
function sumOf(numerals: string[]): number | undefined {
  let [total, group, room] = [0, 0, Infinity];
  for (const numeral of numerals) {
    const factor = FACTORS.get(numeral);
    const value = valueOf(numeral)!;
    if (factor === 100) group = (group || 1) * factor;
    else if (factor) [total, group] = [total + (group || 1) * factor, 0];
    else if (value < room) group += value;
    else return;
    room = factor ?? (/^\d/.test(numeral) ? 0 : value >= 100 ? 100 : value % 10 || value < 20 ? 0 : 10);
  }
  return total + group;
}

/** The one number that a text holds, and the key of the words after it. Nothing if it has none, or several. */
export function readTypedNumber(typed: string): { value: number; unit: string } | undefined {
  const text = typed.normalize('NFKC').replace(/^[-–−] *(?=\d)|\s[-–−](?=\d)/, ' menos ');
  const all = (text.match(TOKEN) ?? []).map((token) => (/^\d/.test(token) ? token : nameKey(token)));
  // In `un total de 12` the article is no number.
  const hasOther = all.some((token) => isNumeral(token) && !ARTICLE.test(token));
  const tokens = all.filter(
    (token, at) =>
      !(hasOther && ARTICLE.test(token) && !isNumeral(all[at - 1]) && !JOINT.test(all[at - 1] ?? '')),
  );
  const first = tokens.findIndex(isNumeral);
  const last = tokens.findLastIndex(isNumeral);
  const numerals = tokens.slice(first, last + 1).filter((token) => !JOINT.test(token));
  if (first < 0 || !numerals.every(isNumeral) || tokens.some((token) => CHANGES_IT.test(token))) return;
  const sum = sumOf(numerals);
  if (sum === undefined || !Number.isFinite(sum)) return;
  const sign = /^(menos|minus)$/.test(tokens[first - 1] ?? '') ? -1 : 1;
  // Adding 0 turns -0 into 0, as JSON would.
  return { value: sign * sum + 0, unit: tokens.slice(last + 1).join('') };
}
