// The rules and views that a story's first line does not wait for, such as the word game.
import { FEATURES } from '../../features/table.js';
import { unlessStalled } from '../../files/patience.js';
import { featuresOf } from '../../model/feature.js';
import type { Save } from '../../model/state.js';
import type { Story } from '../../model/story.js';
import type { FeatureView } from '../../stage/feature-view.js';

/** Loads the rules, and gives the views. */
export async function loadLateFeatures(story: Story): Promise<{ createView(): FeatureView }[]> {
  const rows = FEATURES.filter(({ name }) => story.features.some((feature) => feature.name === name));
  const views = Promise.all(rows.flatMap(({ lateView }) => lateView?.() ?? []));
  await unlessStalled(Promise.all([views, ...featuresOf(story).map(({ late }) => late?.load())]));
  return views;
}

export const needsLateFeatures = (story: Story, save: Save): boolean =>
  featuresOf(story).some(({ late }) => late?.isNeededBy(save));
