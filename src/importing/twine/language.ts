/** The words that an imported story needs and that Twine does not write. */
export interface StoryWords {
  language: string;
  question: string;
  ask: string;
  onward: string;
  back: string;
}

const LANGUAGES: (StoryWords & { common: RegExp })[] = [
  {
    language: 'es',
    common: /\b(el|la|los|las|una?|y|con|del|pero|hay|tienes)\b|[¿¡ñ]/gi,
    ...{ question: '¿Qué haces?', ask: 'Escribe tu respuesta.', onward: 'Seguir', back: 'Volver' },
  },
  {
    language: 'en',
    common: /\b(the|you|your|and|of|with|is|are|to)\b/gi,
    ...{ question: 'What do you do?', ask: 'Type your answer.', onward: 'Go on', back: 'Go back' },
  },
  {
    language: 'pt',
    common: /\b(uma?|com|ao|em|seu|sua|ele|ela)\b|você|[ãõç]/gi,
    ...{ question: 'O que você faz?', ask: 'Escreva sua resposta.', onward: 'Continuar', back: 'Voltar' },
  },
];

/** Twine does not record a story's language. Spanish wins a tie. */
export function wordsFor(prose: string): StoryWords {
  const counts = LANGUAGES.map(({ common }) => prose.slice(0, 20_000).match(common)?.length ?? 0);
  return LANGUAGES[counts.indexOf(Math.max(...counts))]!;
}
