import type { Diagnostic } from '../model/diagnostic.js';
import type { AnsweredQuestion } from '../model/quiz.js';
import type { Score, Step } from '../model/step.js';
import type { Settings } from '../reader/settings.js';

/** A story as an index lists it. */
export interface LibraryStory {
  src: string;
  id: string;
  title: string;
  synopsis?: string;
  cover?: string;
  age?: number;
}

interface OfReading {
  storyId: string;
  readingId: string;
}

/** Each event's `detail`, which is plain JSON data. */
export interface CuentoEventDetails {
  'cuento-library-load': { stories: LibraryStory[] };
  'cuento-select': { storyId: string; src: string };
  'cuento-load': { storyId: string; title: string };
  'cuento-step': OfReading & { step: Step };
  'cuento-choice': OfReading & {
    scene: string;
    question: string;
    index: number;
    text: string;
    target: string | null;
  };
  'cuento-answer': OfReading & AnsweredQuestion & { seconds?: number };
  'cuento-end': OfReading & {
    ending: string;
    variables: Record<string, string | number | boolean>;
    score?: Score;
  };
  'cuento-rating': OfReading & { title: string; stars: number; ending: string };
  'cuento-rating-change': CuentoEventDetails['cuento-rating'];
  'cuento-settings-change': { settings: Settings };
  'cuento-warning': Partial<OfReading> & { diagnostics: Diagnostic[] };
  'cuento-error': Partial<OfReading> & { code: string; message: string; diagnostics: Diagnostic[] };
}

export type CuentoEventMap = { [Name in keyof CuentoEventDetails]: CustomEvent<CuentoEventDetails[Name]> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges into the DOM's own map
  interface GlobalEventHandlersEventMap extends CuentoEventMap {}
}

/** False if a listener cancelled it. The detail is a copy, so a listener cannot change the story. */
export function emit<Name extends keyof CuentoEventDetails>(
  element: Element,
  name: Name,
  detail: CuentoEventDetails[Name],
): boolean {
  return element.dispatchEvent(
    new CustomEvent(name, {
      detail: JSON.parse(JSON.stringify(detail)),
      bubbles: true,
      composed: true,
      cancelable: name === 'cuento-select' || name.startsWith('cuento-rating'),
    }),
  );
}
