import { isStep } from '../../../model/step.js';
import { emit } from '../../events.js';
import type { Player } from '../player.js';

/** Tells the page, as DOM events, what the store says has happened. */
export function firePageEvents({ host, store }: Player): void {
  store.on('ready', ({ loaded, text }) =>
    emit(host, 'cuento-load', { storyId: loaded.id, title: text(loaded.title) }),
  );
  store.on('failure', (failure) => emit(host, 'cuento-error', failure));

  store.on('step', ({ session: { ids }, step, resumed }) => {
    emit(host, 'cuento-step', { ...ids, step });
    // A reading that is restored at its ending had ended already.
    if (!isStep(step, 'end') || resumed) return;
    const { ending, variables = {}, score } = step;
    emit(host, 'cuento-end', { ...ids, ending, variables, score });
  });

  store.on('answer', ({ session: { ids, story }, step, scene, value, choice }) => {
    const index = value as number;
    // Neither a typed answer nor a use of the bag is a choice.
    const text = choice && step.options?.[index];
    if (text === undefined) return;
    const target = story.scenes.get(choice!.target ?? '')?.name ?? null;
    emit(host, 'cuento-choice', { ...ids, scene, question: step.question!, index, target, text });
  });
}
