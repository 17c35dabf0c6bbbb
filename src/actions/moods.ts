import { MOODS, type Mood } from '../model/mood.js';
import { nameKey } from '../model/names.js';

/** How the words for each mood begin, in any gender and without accents. */
const WORDS: Record<Mood, RegExp> = {
  normal: /^(normal|tranquil|seri[oa]|calmad|seren[oa]|neutr)/,
  feliz:
    /^(feli[zc]|content[oai]|alegr|sonri|riendo|rie$|risa|risueñ|emocionad|entusiasm|encantad[oa]s?$|divertid|orgull|ilusion|alivi)/,
  triste: /^(trist|llor|apenad|pena$|solloz|desanimad|deprimid|decepcionad|afligid|melanc|infeli)/,
  enojado: /^(enoj|enfad|furi|enfurec|molest|rabi[ao]|brav[oa]|irritad|indignad|gruñ|malhumor)/,
  sorprendido: /^(sorpre|asombr|maravillad|boquiabiert|atonit|extrañad|impresionad|pasmad)/,
  asustado: /^(asust|susto|miedo|aterr[ao]|temer|atemoriz|tembl|nervios|espant|preocupad|panico)/,
  pícaro: /^(picar[oad]|travies|astut|burl|malici|pill[oai]|guiñ|malvad)/,
  dormido: /^(dormi[dl]|durmi|duerme|adorm|sueño|soñol|somnol|bostez|cansad|roncando)/,
};

/** The mood that some words name, as in `muy triste`. `sin miedo` names none. */
export function readMood(text: string): Mood | undefined {
  for (const clause of text.split(/[,;)]| (?:y|pero) /)) {
    for (const word of clause.split(/[^\p{L}]+/u).map(nameKey)) {
      if (/^(no|ni|sin|nada)$/.test(word)) break;
      const mood = MOODS.find((each) => WORDS[each].test(word));
      if (mood) return mood;
    }
  }
}
