export const words = {
  'logic.true': 'sí',
  'logic.false': 'no',
  'logic.again': 'Escribe un número entero, como 7. {0}',
  'logic.send': 'Listo',
  'logic.score': 'Tu puntaje',
  'logic.of': '{0} de {1}',
  'logic.passed': '¡Lo lograste!',
  'logic.failed': 'Necesitas {0}. ¡Inténtalo otra vez!',
};
