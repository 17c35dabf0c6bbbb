import { nameKey } from '../model/names.js';
import type { Source } from '../model/parser.js';
import type { Story } from '../model/story.js';
import { actionIn, bracketedParts, soundsLikeAction } from './action-line.js';
import { TAG } from './decision.js';
import { readSceneHeading } from './scene-line.js';
import { plain, withoutComment } from './source.js';

/** What must be known of the whole guion before any one line can be understood. */
export class Survey {
  readonly scenes = new Set<string>();
  /** Names that have an `@actor` or do an action. */
  readonly acting = new Set<string>();
  /** Also how each tag on an option begins: `[si`. */
  readonly directives = new Set<string>();
  /** A line starts with `(` and is no known action. */
  hasDoubts = false;
  private inDecision = false;

  constructor(private readonly story: Story) {}

  note({ text, directive, rest }: Source): void {
    if (directive !== undefined) {
      this.directives.add(directive);
      if (directive === 'actor') this.acting.add(nameKey(plain(withoutComment(rest).split(',', 1)[0]!)));
    } else if (text[0] === '(') {
      const parts = bracketedParts(text) ?? [];
      this.hasDoubts ||= !actionIn(parts, this.story);
      if (soundsLikeAction(parts, this.story)) this.acting.add(nameKey(plain(parts[0]!)));
    } else if (text[0] === '[') {
      this.scenes.add(nameKey(readSceneHeading(text, this.story).name));
    }
    if ((this.inDecision ||= text[0] === '{')) {
      for (const [, tag] of text.matchAll(TAG)) this.directives.add(`[${nameKey(tag!.split(/[ (]/, 1)[0]!)}`);
      this.inDecision = !text.replace(/\$\{[^{}]*\}/g, '').includes('}');
    }
  }
}
