import type { words as spanish } from './es.js';

export const words: typeof spanish = {
  'battle.start': '{1} desafia você!',
  'battle.turn': 'O que {0} faz?',
  'battle.attack': 'Atacar!',
  'battle.hit': '{0} acerta! {1} perde {2} de vida e fica com {5}.',
  'battle.hits': '{0} acerta {3} vezes! {1} perde {2} de vida e fica com {5}.',
  'battle.miss': '{0} ataca, mas {1} desvia!',
  'battle.veneno': 'O veneno faz efeito em {1}!',
  'battle.ceguera': '{1} quase não enxerga!',
  'battle.paralisis': '{1} mal consegue se mexer!',
  'battle.recover.veneno': '{1} se livra do veneno.',
  'battle.recover.ceguera': '{1} volta a enxergar.',
  'battle.recover.paralisis': '{1} volta a se mexer.',
  'battle.poison': 'Com o veneno, {1} perde {2} de vida e fica com {5}.',
  'battle.stuck': '{1} não consegue se mexer e perde a vez.',
  'battle.fall': '{1} não aguenta mais e senta para descansar.',
  'battle.win': 'Você venceu!',
  'battle.lose': 'Desta vez, {1} vence.',
  'battle.retry': '{0} já recuperou as forças. Vamos?',
  'battle.again': 'Tentar de novo',
};
