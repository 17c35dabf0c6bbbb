const FENCE = /^ *(`{3,}|~{3,})[\w -]{0,20}$/;

/** A block that lists the pictures to draw, or a command to run, has none of these. */
const GUION_LINE = /^ *(?:[[({@［（｛]|[^:]{1,40}: )/;

/** Blanks out a chat's fences and, if they hold all the scenes, what it says around them. */
export function withoutFences(lines: string[], isHeading: (line: string) => boolean): string[] {
  const fences = lines.flatMap((line, at) => (FENCE.test(line) ? at : []));
  const opening = lines.findIndex(isHeading);
  if (!fences.length || opening < 0) return lines;
  // Whoever copied from inside the block took only its closing fence.
  if (fences.length === 1 && fences[0]! > opening && lines[fences[0]!]!.trim() === '```') fences.unshift(-1);

  const isKept = lines.map(() => false);
  for (let at = 0; at < fences.length; at += 2) {
    const [from, to] = [fences[at]! + 1, fences[at + 1]];
    if (lines.slice(from, to).some((line) => GUION_LINE.test(line) || isHeading(line)))
      isKept.fill(true, from, to);
  }
  const holdsAll = lines.every((line, at) => isKept[at] || !isHeading(line));
  // Among scenes, a row of tildes is an author's own ornament.
  const isFence = (line: string): boolean => line.includes('`') && FENCE.test(line);
  return lines.map((line, at) => ((holdsAll ? !isKept[at] : isFence(line)) ? '' : line));
}
