import type { Story } from '../model/story.js';
import { translationOf, type Wording } from '../model/words.js';

/** Puts the reader's names for those of personalised actors. `Ana María` is not `Ana`, nor `rosa` `Rosa`. */
export function personalise(text: string, story: Story, wording: Wording): string {
  if (!wording.names?.size) return text;
  const names = [...story.actors]
    .map(([key, { name }]) => ({ key, name: translationOf(name, wording, story) ?? name }))
    .sort((a, b) => b.name.length - a.name.length);
  const any = names.map(({ name }) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
  return text.replace(
    RegExp(`(^|[^\\p{L}\\d])(${any})(?![\\p{L}\\d])`, 'giu'),
    (all, before, found: string) => {
      const actor = names.find(
        ({ name }) => name[0] === found[0] && name.toLowerCase() === found.toLowerCase(),
      );
      const own = actor && wording.names!.get(actor.key);
      return own ? before + own : all;
    },
  );
}
