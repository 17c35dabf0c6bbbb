import { isStep, type Step } from '../model/step.js';
import { offeredBy } from './answers.js';
import { stdout } from './terminal.js';
import type { Messages } from './messages.js';

/** Shows any step, a feature's too, by its `text` and its `question`. */
export function printStep(step: Step, { say }: Messages): void {
  const { text, question } = step;
  const name = step.label ?? step.actor;
  if (isStep(step, 'scene')) {
    stdout.line();
    stdout.line(['cyan', `[${step.name}]`]);
  } else if (isStep(step, 'action')) {
    stdout.line(['dim', `(${[name, step.name, ...step.args].join(', ')})`]);
  } else if (isStep(step, 'background')) {
    stdout.line(['dim', `@fondo ${step.background}`]);
  } else if (isStep(step, 'ambience')) {
    stdout.line(['dim', `@ambiente ${step.ambience ?? 'no'}`]);
  } else if (text !== undefined && text !== question) {
    stdout.line(isStep(step, 'say') ? ['bold', `${name}${step.mood ? ` (${step.mood})` : ''}: `] : '', text);
  }

  if (step.diagram) for (const line of ['', ...step.diagram]) stdout.line(line);
  if (question !== undefined) {
    stdout.line();
    stdout.line(['bold', question]);
    offeredBy(step).forEach((option, index) => stdout.line(['yellow', `  ${index + 1}. `], option));
  }
  if (isStep(step, 'end')) {
    const { score } = step;
    stdout.line();
    stdout.line(['green', say('play.end', step.label ?? step.ending)]);
    if (score) stdout.line(say(score.passed ? 'play.passed' : 'play.failed', score.raw, score.max));
  }
}
