import type { Mood } from '../model/mood.js';
import type { ActionStep, Step } from '../model/step.js';

/** What must be known of an action before its move has loaded. */
export interface ActionTraits {
  /** The story goes straight on, without waiting for a move. */
  instant?: boolean;
  /** `file` is the one that its first argument names. */
  sound?: 'file' | 'laugh' | 'sob';
  /** It has a sound, or nothing that a picture could show, so its words are always seen. */
  captioned?: boolean;
  /** The actor's face while it lasts. */
  mood?: Mood;
}

const TRAITS = new Map<string | undefined, ActionTraits>([
  ['posicionar', { instant: true }],
  ['sentir', { instant: true }],
  ['sonar', { instant: true, sound: 'file' }],
  ['reir', { sound: 'laugh', captioned: true, mood: 'feliz' }],
  ['llorar', { sound: 'sob', captioned: true, mood: 'triste' }],
  ['hablar_infinitivo', { captioned: true }],
  ['hablar_normal', { captioned: true }],
]);

export const traitsOf = (step?: Step): ActionTraits =>
  (step?.type === 'action' && TRAITS.get((step as ActionStep).name)) || {};
