import { nameKey } from '../../model/names.js';
import { suggest } from './suggest.js';

/** Irregular forms of the actions' verbs, and other words for them. */
const OTHER_WORDS: Record<string, string> = {
  reir: 'rie rio riendo risa sonreir sonrie',
  pensar: 'piensa',
  seguir_a: 'sigue siguea seguir',
  sonar: 'suena sonido',
  sentir: 'siente',
  sostener: 'sostiene agarrar agarra tomar toma coger coge llevar lleva',
  soltar: 'suelta dejar deja',
  temblar: 'tiembla',
  caminar: 'andar anda ir va mover moverse',
  salir: 'irse marcharse',
  saltar: 'brincar brinca',
  volverse_loco: 'girar gira vuelveloco vuelveloca',
  tamaño: 'crecer crece encoger encoge',
  posicionar: 'aparecer aparece colocar',
};

const stemOf = (verb: string): string => verb.replace(/(?:[aei]r(?:se)?|[ae]n?|i?o|ando|iendo|aba)$/, '');

/** The action that a word is a form of, as `ríe` and `caminando` are, or else a slip for. */
export function meantAction(word: string, names: string[]): string | undefined {
  const key = nameKey(word.replace(/^se +/i, ''));
  return (
    names.find((name) => stemOf(nameKey(name)) === stemOf(key)) ??
    names.find((name) => Object.hasOwn(OTHER_WORDS, name) && OTHER_WORDS[name]!.split(' ').includes(key)) ??
    suggest(word, names)
  );
}
