import { STARTER_ART, STARTERS } from '../../authoring/starter.js';
import { fileNameOf } from '../../files/sorting.js';
import { newId } from '../drafts/database.js';
import { findFile, type LibraryStory } from '../gallery/library.js';
import type { StorySource } from './read-story.js';
import { fetchBytes } from '../runtime.js';
import { words, type Language } from '../words/say.js';

export interface Template {
  name: 'adventure' | 'quiz' | 'battle' | 'blank';
  /** Its files in the gallery. Its card shows the first as background, and the `cast` on it. */
  art: string[];
  cast: string[];
  write(language: Language, id: string): string;
}

const heading = (title: string, language: Language, id: string): string =>
  `@titulo ${title}\n@idioma ${language}\n@id ${id}`;

/** Picks the Spanish or the English, so that a template's lines are written once. */
const either =
  (language: Language) =>
  (es: string, en: string): string =>
    language === 'es' ? es : en;

function quiz(language: Language, id: string): string {
  const t = either(language);
  const points = t('puntos', 'points');
  const question = (text: string, right: string, wrong: string, isRightFirst: boolean): string => {
    const options = [
      `@opcion ${right}\n  @poner ${points} = ${points} + 1\n  Almirante: ${t('¡Muy bien!', 'Well done!')}`,
      `@opcion ${wrong}\n  Almirante: ${t('Casi. La respuesta es', 'Nearly. The answer is')} ${right}.`,
    ];
    return `@elegir ${text}\n${(isRightFirst ? options : options.reverse()).join('\n')}\n@finelegir`;
  };
  return `${heading(t('Mi cuestionario', 'My quiz'), language, id)}
@actor Almirante, almirante.svg, alto 260
@variable ${points} = 0
# ${t('Si añades preguntas, cambia estos dos números.', 'If you add questions, change these two numbers.')}
@puntaje ${points}, de 2, aprueba 1

[plaza, plaza.svg]
(Almirante, posicionar, 500, 500)
Almirante: ${t('¡Atención! Tengo dos preguntas para ti.', 'Attention! I have two questions for you.')}

${question(t('¿Cuántas patas tiene una araña?', 'How many legs has a spider?'), '8', '6', false)}

${question(t('¿Cuánto es 7 por 8?', 'What is 7 times 8?'), '56', '54', true)}

Almirante: ${t('Tus aciertos', 'Your right answers')}: $${points}.
(Almirante, bailar)
@final ${t('Cuestionario terminado', 'Quiz finished')}
`;
}

function battle(language: Language, id: string): string {
  const t = either(language);
  const [dragon, juice] = [t('Dragón', 'Dragon'), t('jugo', 'juice')];
  const [jungle, win, lose] = [t('selva', 'jungle'), t('victoria', 'victory'), t('descanso', 'rest')];
  return `${heading(t('Mi gran batalla', 'My great battle'), language, id)}
@actor Nara, nara.svg, alto 240
@actor ${dragon}, dragon.svg, alto 380
@objeto ${juice}, jugo.svg, cura 20
@luchador Nara, vida 40, ataque 9, defensa 2, agilidad 5
@luchador ${dragon}, vida 30, ataque 8, defensa 1, agilidad 4
@protagonista Nara

[${jungle}, selva.svg]
(Nara, posicionar, 300, 520)
Nara: ${t('¡Una botella! Me servirá para recuperar fuerzas.', 'A bottle! It will give me my strength back.')}
@dar ${juice}
{${t('¿Qué hace Nara?: Subir al volcán', 'What does Nara do?: Climb the volcano')}=crater; ${t('Dormir la siesta', 'Take a nap')}=${lose}}

[crater, crater.svg]
(Nara, posicionar, 250, 520)
(${dragon}, posicionar, 720, 450)
${dragon}: ${t('¿Quién se atreve a despertarme?', 'Who dares to wake me?')}
@batalla ${dragon}, ganar=${win}, perder=${lose}

[${win}, crater.svg]
${dragon}: ${t('¡Me rindo! ¿Quieres un té?', 'I give up! Would you like some tea?')}
(Nara, bailar)
@final ${t('Un nuevo amigo', 'A new friend')}

[${lose}, selva.svg]
Nara: ${t('Mañana será otro día.', 'Tomorrow is another day.')}
@final ${t('Una buena siesta', 'A good nap')}
`;
}

export const TEMPLATES: Template[] = [
  {
    name: 'adventure',
    art: STARTER_ART.files.map((file) => `${fileNameOf(STARTER_ART.folder)}/${file}`),
    cast: ['faro/luna.svg', 'faro/tenacio.svg'],
    write: (language, id) => STARTERS[language](words.in(language)('untitled'), id),
  },
  { name: 'quiz', art: ['faro/plaza.svg', 'faro/almirante.svg'], cast: ['faro/almirante.svg'], write: quiz },
  {
    name: 'battle',
    art: ['crater', 'selva', 'nara', 'dragon', 'jugo'].map((name) => `volcan/${name}.svg`),
    cast: ['volcan/nara.svg', 'volcan/dragon.svg'],
    write: battle,
  },
  {
    name: 'blank',
    art: [],
    cast: [],
    write(language, id) {
      const t = either(language);
      const scene = `[${t('inicio', 'start')}]\n${t('Había una vez…', 'Once upon a time…')}`;
      return `${heading(words.in(language)('untitled'), language, id)}\n\n${scene}\n`;
    },
  },
];

export const newStoryId = (): string => `cuento-${newId().slice(0, 8)}`;

/** A new story, with as many of the template's files as the gallery can give. */
export async function fillTemplate(
  template: Template,
  language: Language,
  stories: LibraryStory[],
): Promise<StorySource> {
  const files = await Promise.all(
    template.art.map(async (path) => {
      const url = findFile(stories, path);
      const bytes = url && (await fetchBytes(url).catch(() => undefined));
      return bytes ? [[fileNameOf(path), bytes] as const] : [];
    }),
  );
  return { text: template.write(language, newStoryId()), files: new Map(files.flat()) };
}
