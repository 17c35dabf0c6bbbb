import type { words as spanish } from './es.js';

export const words: typeof spanish = {
  'logic.true': 'sim',
  'logic.false': 'não',
  'logic.again': 'Escreva um número inteiro, como 7. {0}',
  'logic.send': 'Pronto',
  'logic.score': 'Sua pontuação',
  'logic.of': '{0} de {1}',
  'logic.passed': 'Você conseguiu!',
  'logic.failed': 'Você precisa de {0}. Tente de novo!',
};
