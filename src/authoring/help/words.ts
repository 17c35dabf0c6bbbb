import type { Side } from '../../model/geometry.js';
import type { FeatureAuthoring } from '../../model/inspection.js';
import type { Mood } from '../../model/mood.js';
import type { Ambience } from '../../model/state.js';
import type { WordHelp } from '../../model/vocabulary.js';

/** Words that are their own example, each with its help in Spanish and in English. */
const words = <Name extends string>(
  table: Record<Name, [es: string, en: string]>,
): Record<string, WordHelp> =>
  Object.fromEntries(
    Object.entries<[string, string]>(table).map(([name, [es, en]]) => [name, { example: name, es, en }]),
  );

export const CORE_WORDS: FeatureAuthoring['words'] = {
  mood: words<Mood>({
    normal: ['Su cara de siempre.', 'Its usual face.'],
    feliz: ['También «contenta» o «alegre».', 'Happy.'],
    triste: ['También «apenado» o «llorando».', 'Sad.'],
    enojado: ['También «enfadada» o «furioso».', 'Angry.'],
    sorprendido: ['También «asombrada».', 'Surprised.'],
    asustado: ['También «con miedo».', 'Afraid.'],
    pícaro: ['También «traviesa» o «astuto».', 'Sly.'],
    dormido: ['También «con sueño».', 'Asleep.'],
  }),
  side: words<Side>({
    izquierda: ['A la izquierda del escenario.', 'On the left of the stage.'],
    centro: ['En el centro del escenario.', 'In the middle of the stage.'],
    derecha: ['A la derecha del escenario.', 'On the right of the stage.'],
  }),
  ambience: words<Ambience | 'no'>({
    lluvia: ['Llueve.', 'Rain.'],
    nieve: ['Nieva.', 'Snow.'],
    noche: ['Oscurece.', 'Night.'],
    niebla: ['Hay niebla.', 'Fog.'],
    hojas: ['Caen hojas.', 'Falling leaves.'],
    estrellas: ['Brillan estrellas.', 'Stars.'],
    no: ['Quita el ambiente.', 'Clears it.'],
  }),
  detail: {
    alto: {
      example: 'alto 260',
      es: 'Su altura: 220 es la normal.',
      en: 'Its height: 220 is the usual.',
      arguments: ['number'],
    },
    ...words({
      'mira izquierda': ['Su dibujo mira a la izquierda.', 'Its picture faces left.'],
      'con ánimos': ['Su SVG tiene los ocho ánimos.', 'Its SVG has the eight moods.'],
    }),
  },
};
