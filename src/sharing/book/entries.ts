import type { Mood } from '../../model/mood.js';
import type { State } from '../../model/state.js';
import type { Step } from '../../model/step.js';

/** What the stage shows at one line. */
export interface Moment {
  state: State;
  /** The key of who speaks, and the line's mood. */
  speaker?: string;
  mood?: Mood;
}

/** One paragraph of a scene on paper. */
export type Entry = (
  | { kind: 'line'; step: Step }
  | { kind: 'question'; text: string; isTyped?: boolean }
  /** With no `scene`, what follows it at a greater depth is its outcome. */
  | { kind: 'option'; text: string; scene?: string; condition?: string; once?: string }
  /** With no `text`, it is the `@sino`. */
  | { kind: 'condition'; text?: string }
  | { kind: 'note'; text: string }
  | { kind: 'way'; scene: string; label?: string }
  /** Back to the place that the reader was exploring. */
  | { kind: 'return' }
  | { kind: 'ending'; name?: string }
) & {
  /** How many conditions and options it is under. */
  depth: number;
  moment?: Moment;
};
