// `cuento-dictionary.js`: the word game's dictionary, for the scripts that cannot import it.
import { SPANISH } from '../words/dictionary/spanish.js';

Object.assign(globalThis, { [Symbol.for('cuento.dictionary')]: SPANISH });
