// What may be left of a chat or of Markdown, where only the author can tell.
import { headingIn } from '../guion/pasted/headings.js';
import { problemAt } from '../guion/problem-at.js';
import { tidy } from '../guion/source.js';
import type { Problem } from '../model/diagnostic.js';
import type { Inspection } from '../model/inspection.js';

const GREETING =
  /^(¡?(claro|por supuesto|con gusto|perfecto)\b.{0,30})?aqu[ií] (tienes|est[aá]|va|te dejo) .{0,60}(cuento|guion|guión|historia)/i;
const FAREWELL =
  /^(¿(quieres|te gustar[ií]a|deseas) (que (a[ñn]ada|agregue|cambie|escriba|haga|ajuste)|m[aá]s escenas)|¡?espero que (te|les) (guste|sirva))/i;

/** A chat's words before or after a guion that came with no fences. */
function chatter(inspection: Inspection): Problem[] {
  const [first, last] = [inspection.sources[0], inspection.sources.at(-1)];
  return [first && GREETING.test(first.text) && first, last && FAREWELL.test(last.text) && last].flatMap(
    (source) => (source ? problemAt(inspection, 'doubtful-line.chatter', source.line) : []),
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
