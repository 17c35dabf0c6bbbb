import type { Messages } from '../../../model/diagnostic.js';

export const messages: Messages = {
  'unreachable-line.action': {
    es: 'Nadie hace la acción «{0}». Úsala en una escena, como (Luna, {0}), o bórrala.',
    en: 'Nobody does the action “{0}”. Use it in a scene, as in (Luna, {0}), or delete it.',
  },
  'doubtful-line.condition': {
    es: '«{0}» se muestra como texto. En una opción, la condición va entre corchetes: [si …]. Cualquier otra línea va entre @si y @finsi.',
    en: '“{0}” shows as text. In an option, the condition goes in square brackets: [si …]. Any other line goes between @si and @finsi.',
  },
  'doubtful-line.option-jump': {
    es: 'Una @opcion no lleva a otra escena, y «={0}» se muestra como texto. Quítalo y escribe debajo @ir {0}.',
    en: 'An @opcion leads to no other scene, and “={0}” shows as text. Remove it and type @ir {0} below.',
  },
  'doubtful-line.right-mark': {
    es: '«{0}» se muestra como texto y no da ningún punto. Para marcar la respuesta buena, escribe {1}.',
    en: '“{0}” shows as text and scores nothing. To mark the right answer, type {1}.',
  },
  'doubtful-line.sino': {
    es: '«@si no» abre otra condición, que nunca se cumple. Para el caso contrario, escribe @sino.',
    en: '“@si no” opens another condition, which never holds. For the opposite case, type @sino.',
  },
  'doubtful-line.variable': {
    es: '«{1}» se muestra tal cual, porque no es una variable. Declárala con @variable o, si es solo texto, escribe \\$.',
    en: '“{1}” shows as written, because it is no variable. Declare it with @variable or, if it is only text, type \\$.',
  },
};
