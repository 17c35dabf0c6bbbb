import type { Help } from '../../model/vocabulary.js';

export const ACTION_HELP: Record<string, Help> = {
  posicionar: {
    example: '(Luna, posicionar, 300, 500)',
    es: 'Aparece en ese punto.',
    en: 'Is at that point at once.',
  },
  caminar: {
    example: '(Luna, caminar, 300, 500)',
    es: 'Camina hasta ese punto.',
    en: 'Walks to that point.',
  },
  correr: { example: '(Luna, correr, 300, 500)', es: 'Corre hasta ese punto.', en: 'Runs to that point.' },
  saltar: {
    example: '(Luna, saltar, 300, 500)',
    es: 'Llega a saltos hasta ese punto.',
    en: 'Hops to that point.',
  },
  bailar: { example: '(Luna, bailar)', es: 'Baila en su sitio.', en: 'Dances on the spot.' },
  reir: { example: '(Luna, reir)', es: 'Se ríe.', en: 'Laughs.' },
  llorar: { example: '(Luna, llorar)', es: 'Llora.', en: 'Cries.' },
  volverse_loco: { example: '(Luna, volverse_loco)', es: 'Da tres vueltas.', en: 'Spins three times.' },
  seguir_a: {
    example: '(Luna, seguir_a, Tenacio)',
    es: 'Va junto a otro personaje.',
    en: "Goes to another character's side.",
  },
  pensar: {
    example: '(Luna, pensar, ¿Qué será?)',
    es: 'Piensa algo, en una nube.',
    en: 'Thinks something, in a cloud.',
  },
  desaparecer: {
    example: '(Luna, desaparecer)',
    es: 'Desaparece hasta que vuelva a hablar o actuar.',
    en: 'Vanishes until it next speaks or acts.',
  },
  tamaño: {
    example: '(Luna, tamaño, 150)',
    es: 'Crece o se encoge: 100 es su tamaño normal.',
    en: 'Grows or shrinks: 100 is its usual size.',
  },
  disfraz: {
    example: '(Luna, disfraz, pirata.svg)',
    es: 'Cambia de imagen. Sin archivo, vuelve a la suya.',
    en: 'Shows another picture. With no file, its own again.',
  },
  sonar: { example: '(Luna, sonar, olas.mp3)', es: 'Hace sonar un archivo.', en: 'Plays a sound.' },
  hablar_infinitivo: {
    example: '(Luna, hablar_infinitivo)',
    es: 'Desde aquí solo dice sus verbos, en infinitivo.',
    en: 'From here on it says only its verbs, as infinitives.',
  },
  hablar_normal: {
    example: '(Luna, hablar_normal)',
    es: 'Vuelve a hablar como siempre.',
    en: 'Speaks as usual again.',
  },
  entrar: {
    example: '(Luna, entrar, izquierda)',
    es: 'Entra caminando: por la izquierda, por la derecha o por el lado más cercano.',
    en: 'Walks in: from the left, from the right, or by the nearer side.',
  },
  salir: { example: '(Luna, salir)', es: 'Se va caminando.', en: 'Walks out.' },
  sentir: {
    example: '(Luna, sentir, triste)',
    es: 'Cambia de ánimo desde aquí.',
    en: 'Is in that mood from here on.',
  },
  mirar: {
    example: '(Luna, mirar, Tenacio)',
    es: 'Mira a otro personaje, o hacia un lado.',
    en: 'Looks at another character, or to one side.',
  },
  sostener: { example: '(Luna, sostener, cesta)', es: 'Lleva algo en la mano.', en: 'Holds something.' },
  soltar: {
    example: '(Luna, soltar)',
    es: 'Deja lo que llevaba en la mano.',
    en: 'Lets go of what it held.',
  },
  temblar: { example: '(Luna, temblar)', es: 'Tiembla.', en: 'Trembles.' },
  saludar: { example: '(Luna, saludar)', es: 'Saluda.', en: 'Waves.' },
};
