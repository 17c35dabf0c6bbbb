import type { words as spanish } from './es.js';

export const words: typeof spanish = {
  'bag.open': 'Bag',
  'bag.empty': 'You are not carrying anything yet.',
  'bag.later':
    'For now you can only look. Go on with the story, and use your things when it is your turn to choose.',
  'bag.needless': 'Nobody needs healing now.',
  'bag.reward': 'For your bag: {0}!',
  'bag.joins': '{0} comes with you!',
  'bag.leaves': '{0} goes another way.',
  'bag.pick': 'Choose {0}',
  'bag.wield': 'Take up {0}',
  'bag.wielded': '{0} takes up: {1}.',
  'bag.inHand': 'In hand',
  'bag.heal': 'Heal {0} with {1}',
  'bag.healed': '{0} gets back {2} life with {1}.',
  'bag.vida': 'Life',
  'bag.ataque': 'Attack',
  'bag.defensa': 'Defence',
  'bag.agilidad': 'Agility',
  'bag.cura': 'Heals',
  'bag.fuerza': 'Strength',
  'bag.acierto': 'Accuracy',
  'bag.veneno': 'Poison',
  'bag.ceguera': 'Blindness',
  'bag.paralisis': 'Paralysis',
};
