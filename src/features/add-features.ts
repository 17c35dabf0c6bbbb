import { directiveEntries } from '../guion/directives.js';
import type { LineParser } from '../guion/line-parser.js';
import { featuresOf } from '../model/feature.js';
import type { Manifest } from './manifest.js';
import { FEATURES } from './table.js';

/** The features that these directives call for, with those that they need, in the table's order. */
export function featuresFor(used: Set<string>): Manifest[] {
  const wanted = FEATURES.filter(({ directives }) => directives.some((name) => used.has(name))).flatMap(
    ({ name, needs = [] }) => [name, ...needs],
  );
  return FEATURES.filter(({ name }) => wanted.includes(name));
}

/** As `addFeatures`, less the late rules, for whoever fetches those later or plays nothing. */
export async function addEarlyRules(parser: LineParser, used: Set<string>): Promise<void> {
  const features = await Promise.all(
    featuresFor(used).map(async ({ name, words, rules }) => ({ ...(await rules()).feature, name, words })),
  );
  parser.story.features = features;
  parser.otherDirectives = FEATURES.flatMap(({ directives }) => directives).filter((name) => name[0] !== '[');
  for (const feature of features) {
    for (const [key, record] of directiveEntries(feature.directives)) parser.directives.set(key, record);
    feature.beforeReading?.(parser);
  }
}

/** Loads the rules of the features that a guion's directives call for, and gives them to its parser. */
export async function addFeatures(parser: LineParser, used: Set<string>): Promise<void> {
  await addEarlyRules(parser, used);
  await Promise.all(featuresOf(parser.story).map(({ late }) => late?.load()));
}
