// What may be left of a chat or of Markdown, where only the author can tell.
import { chatterIn } from '../guion/pasted/chatter.js';
import { headingIn } from '../guion/pasted/headings.js';
import { problemAt } from '../guion/problem-at.js';
import { tidy } from '../guion/source.js';
import type { Problem } from '../model/diagnostic.js';
import type { Inspection } from '../model/inspection.js';

/** A chat's words before or after a guion that came with no fences and no Markdown. */
function chatter(inspection: Inspection): Problem[] {
  const { sources } = inspection;
  return chatterIn(sources.map(({ text }) => text)).map((at) =>
    problemAt(inspection, 'doubtful-line.chatter', sources[at]!.line),
  );
}

/** `### [b, b.png]` that stayed a comment, since nothing leads there. */
function commentedHeadings(inspection: Inspection): Problem[] {
  const { rawLines, story } = inspection;
  return rawLines.flatMap((raw, at) => {
    const heading = /^\s*##/.test(raw) && headingIn(tidy(raw));
    if (!heading || story.scenes.has(heading.key)) return [];
    const fix = { word: tidy(raw).trim(), replacement: heading.mended.trim() };
    return { ...problemAt(inspection, 'doubtful-line.heading', at + 1), fix };
  });
}

export const checkPasted = (inspection: Inspection): Problem[] => [
  ...chatter(inspection),
  ...commentedHeadings(inspection),
];
