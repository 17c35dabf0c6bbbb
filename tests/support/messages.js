import { messages as checker } from '../../src/authoring/messages.ts';
import { loadAuthoring } from '../../src/authoring/vocabulary.ts';
import { FEATURES } from '../../src/features/table.ts';
import { messages as core } from '../../src/i18n/diagnostics/messages.ts';

/** The messages of a feature's rules, by reason. */
export async function messagesOf(name) {
  const { feature } = await FEATURES.find((manifest) => manifest.name === name).rules();
  return (await feature.messages?.())?.messages ?? {};
}

/** Every message that an author can meet, by reason. */
export const MESSAGES = Object.assign(
  {},
  core,
  checker,
  ...(await Promise.all(FEATURES.map(({ name }) => messagesOf(name)))),
  ...(await loadAuthoring()).map(({ messages }) => messages),
);
