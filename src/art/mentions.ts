import { linesOf } from '../model/endings.js';
import type { ActionLine, Line, Story } from '../model/story.js';

/** A picture's name, and the line that has it. */
export interface Mention {
  name: string;
  line: number;
}

/** The background that an `@fondo` line brings. */
export const backgroundSetBy = (line: Line): string | undefined =>
  (line as Line & { background?: string }).background;

/** Lines outside any scene, that may run in many. */
export const linesEverywhere = (story: Story): Line[] =>
  story.features.flatMap((feature) => feature.everywhere?.(story) ?? []);

/** The backgrounds that a story names, and its cover. */
export function backgroundsNamed(story: Story): Mention[] {
  return [
    ...[...story.scenes.values()].map(({ background, line }) => ({ name: background, line })),
    ...[...linesOf(story)].map((each) => ({ name: backgroundSetBy(each), line: each.line })),
    { name: story.cover, line: 1 },
  ].filter((mention): mention is Mention => !!mention.name);
}

/** The pictures that actions name: things held, and costumes. */
export function picturesActedWith(story: Story): (Mention & { isWorn: boolean })[] {
  return [...linesOf(story)].flatMap((each) => {
    const { action = '', args = [], line } = each as Line & Partial<ActionLine>;
    const kinds = story.actions.get(action)?.parameters ?? [];
    return args
      .filter((_, at) => kinds[at] === 'image')
      .map((arg) => ({ name: `${arg}`, line, isWorn: action === 'disfraz' }));
  });
}
