import { inLanguage } from '../words.js';

const es = {
  how: 'Este libro no se lee de corrido. Empieza en el 1 y, cada vez que elijas, ve al número que te indique.',
  pencil: 'Ten un lápiz a mano para anotar:',
  choose: 'Si eliges {0}, ve al {1}.',
  chooseHere: 'Si eliges {0}:',
  onlyIf: '(solo si {0})',
  if: 'Si {0}:',
  else: 'Si no:',
  note: 'Anota: {0}',
  go: 'Ve al {0}.',
  goBy: '{0}: ve al {1}.',
  goOn: 'Sigue en el {0}.',
  goBack: 'Vuelve al número del que venías.',
  thinks: '{0} piensa',
  end: 'Fin',
  limits: 'En papel no todo funciona igual:',
  variables: 'Las variables no cambian solas: quien lee las anota con un lápiz y comprueba cada condición.',
  chance: 'El azar necesita un dado.',
  bag: 'No hay mochila: los objetos se anotan a mano y no se pueden usar.',
  battle: 'Las batallas no se pelean: quien lee elige cómo terminan.',
  places: 'Los lugares no se exploran: salen sus caminos, pero no lo que pasa al mirar, tomar o usar cosas.',
  walking: 'No se puede caminar por el escenario ni recorrer laberintos.',
  games: 'Los juegos se quedan fuera.',
  sound: 'No hay música, sonidos ni voces.',
};

export type BookWords = typeof es;

const en: BookWords = {
  how: 'This book is not read straight through. Start at 1 and, each time you choose, go to the number it gives.',
  pencil: 'Keep a pencil at hand to note:',
  choose: 'If you choose {0}, go to {1}.',
  chooseHere: 'If you choose {0}:',
  onlyIf: '(only if {0})',
  if: 'If {0}:',
  else: 'Otherwise:',
  note: 'Note down: {0}',
  go: 'Go to {0}.',
  goBy: '{0}: go to {1}.',
  goOn: 'Go on at {0}.',
  goBack: 'Go back to the number you came from.',
  thinks: '{0} thinks',
  end: 'The end',
  limits: 'Not everything works the same on paper:',
  variables:
    'Variables do not change by themselves: the reader notes them in pencil and checks each condition.',
  chance: 'Chance needs a die.',
  bag: 'There is no bag: objects are noted by hand and cannot be used.',
  battle: 'Battles are not fought: the reader chooses how they end.',
  places:
    'Places are not explored: their ways out are printed, but not what looking, taking or using things does.',
  walking: 'There is no walking about the stage or through mazes.',
  games: 'Games are left out.',
  sound: 'There is no music, sound or voice.',
};

const pt: BookWords = {
  how: 'Este livro não se lê do começo ao fim. Comece no 1 e, a cada escolha, vá para o número indicado.',
  pencil: 'Tenha um lápis à mão para anotar:',
  choose: 'Se você escolher {0}, vá para o {1}.',
  chooseHere: 'Se você escolher {0}:',
  onlyIf: '(só se {0})',
  if: 'Se {0}:',
  else: 'Senão:',
  note: 'Anote: {0}',
  go: 'Vá para o {0}.',
  goBy: '{0}: vá para o {1}.',
  goOn: 'Continue no {0}.',
  goBack: 'Volte ao número de onde você veio.',
  thinks: '{0} pensa',
  end: 'Fim',
  limits: 'No papel, nem tudo funciona igual:',
  variables: 'As variáveis não mudam sozinhas: quem lê as anota a lápis e confere cada condição.',
  chance: 'O acaso precisa de um dado.',
  bag: 'Não há mochila: os objetos são anotados à mão e não podem ser usados.',
  battle: 'As batalhas não são lutadas: quem lê escolhe como terminam.',
  places:
    'Os lugares não são explorados: aparecem seus caminhos, mas não o que acontece ao olhar, pegar ou usar coisas.',
  walking: 'Não dá para andar pelo cenário nem percorrer labirintos.',
  games: 'Os jogos ficam de fora.',
  sound: 'Não há música, sons nem vozes.',
};

export const bookWords = (language: string): BookWords => inLanguage({ es, en, pt }, language);
