// The forms of the words in nouns.txt, verbs.txt and others.txt.
import { readFileSync } from 'node:fs';
import { Conjugator } from '@jirimracek/conjugate-esp';

const listed = (name) =>
  readFileSync(new URL(`${name}.txt`, import.meta.url), 'utf8')
    .replace(/^#.*/gm, '')
    .trim()
    .split(/\s+/);

const TENSES = ['Presente', 'PreteritoImperfecto', 'PreteritoIndefinido', 'FuturoImperfecto'];
const VOSOTROS = 4;

function genders(entry) {
  const [word, feminine] = entry.split('/');
  return feminine ? [word, `${word.replace(/o$/, '')}a`] : [word];
}

const plural = (word) => (/[aeiouáéíóú]$/.test(word) ? `${word}s` : `${word.replace(/z$/, 'c')}es`);

function verbForms(conjugator, verb) {
  const [{ conjugation }] = conjugator.conjugateSync(verb);
  const { Infinitivo, Gerundio, Participio } = conjugation.Impersonal;
  const persons = TENSES.flatMap((tense) =>
    conjugation.Indicativo[tense].filter((_, person) => person !== VOSOTROS),
  );
  return [Infinitivo, Gerundio, Participio, conjugation.Imperativo.Afirmativo[1], ...persons]
    .flatMap((form) => form.split('/'))
    .filter((form) => /^\p{L}{2,}$/u.test(form));
}

/** `written` are spelt out in the files, and `derived` are their plurals and tenses. */
export function commonWords() {
  const conjugator = new Conjugator();
  conjugator.useHighlight(false);
  const verbs = conjugator.getVerbListSync();
  // It would sort its whole list again for each verb.
  conjugator.getVerbListSync = () => verbs;
  const nouns = listed('nouns').flatMap(genders);
  return {
    written: [...nouns, ...listed('others')],
    derived: [...nouns.map(plural), ...listed('verbs').flatMap((verb) => verbForms(conjugator, verb))],
  };
}
