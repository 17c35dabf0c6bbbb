import type { Messages } from '../../model/diagnostic.js';

export const messages: Messages = {
  'unknown-name.fighter': {
    es: 'No existe el luchador «{0}». Decláralo con @luchador {0}, vida 40, ataque 5.',
    en: 'There is no fighter “{0}”. Declare it with @luchador {0}, vida 40, ataque 5.',
  },
  'bad-directive.batalla': {
    es: 'Escribe @batalla Dragón, ganar=tesoro, perder=entrada. «ganar» y «perder» son opcionales.',
    en: 'Type @batalla Dragón, ganar=tesoro, perder=entrada. “ganar” and “perder” are optional.',
  },
  'bad-directive.no-fighter': {
    es: 'Para pelear hace falta un protagonista que sea luchador y no sea el enemigo. Escribe @luchador Luna, vida 60, ataque 8 y @protagonista Luna.',
    en: 'A battle needs a protagonist who is a fighter and is not the enemy. Type @luchador Luna, vida 60, ataque 8 and @protagonista Luna.',
  },
};
