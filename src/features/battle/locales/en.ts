import type { words as spanish } from './es.js';

export const words: typeof spanish = {
  'battle.start': '{1} challenges you!',
  'battle.turn': 'What does {0} do?',
  'battle.attack': 'Attack!',
  'battle.hit': '{0} lands a hit! {1} loses {2} life and has {5} left.',
  'battle.hits': '{0} lands {3} hits! {1} loses {2} life and has {5} left.',
  'battle.miss': '{0} attacks, but {1} dodges!',
  'battle.veneno': 'The poison makes {1} dizzy!',
  'battle.ceguera': '{1} can hardly see!',
  'battle.paralisis': '{1} can hardly move!',
  'battle.recover.veneno': '{1} gets over the poison.',
  'battle.recover.ceguera': '{1} can see again.',
  'battle.recover.paralisis': '{1} can move freely again.',
  'battle.poison': 'The poison costs {1} {2} life, which leaves {5}.',
  'battle.stuck': '{1} cannot move and loses the turn.',
  'battle.fall': '{1} is worn out and sits down to rest.',
  'battle.win': 'You won!',
  'battle.lose': '{1} wins this time.',
  'battle.retry': '{0} has had a good rest. Ready?',
  'battle.again': 'Try again',
};
