/** The Spanish that a story needs up to its first line. The rest, in `es.ts`, comes later. */
export const firstWords = {
  story: 'Cuento',
  loading: 'Cargando el cuento…',
  offline: 'Revisa tu conexión.',
  'download-failed': 'No llegó una parte del cuento. Revisa tu conexión.',
  retry: 'Reintentar',
  start: 'Empezar',
  continue: 'Continuar',
  'start-over': 'Empezar de nuevo',
  age: 'Desde {0} años',
  settings: 'Configuración',
  'does.pensar': '{0} piensa',
};
