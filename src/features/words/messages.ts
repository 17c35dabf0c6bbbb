import type { Messages } from '../../model/diagnostic.js';

export const messages: Messages = {
  'bad-directive.palabras': {
    es: 'Escribe @palabras 30 puntos o @palabras Rana. Después pueden ir «turnos 4» (hasta 10), «ganar=tesoro», «perder=casa» y, con un rival, «nivel fácil», «nivel normal» o «nivel difícil».',
    en: 'Type @palabras 30 puntos or @palabras Rana. After it may come “turnos 4” (up to 10), “ganar=tesoro”, “perder=casa” and, with a rival, “nivel fácil”, “nivel normal” or “nivel difícil”.',
  },
  'bad-directive.far-goal': {
    es: '«{0}» es demasiado para esos turnos. Pide {1} puntos como mucho, o da más turnos (hasta 10).',
    en: '“{0}” is too much for those turns. Ask for {1} points at most, or give more turns (up to 10).',
  },
};
