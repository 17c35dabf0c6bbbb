// What a chat says before and after a guion that it put between no fences.

const GREETING =
  /^\P{L}*((claro|por supuesto|con gusto|perfecto|desde luego|genial|sure|of course|certainly)\b.{0,60})?(aqu[ií] (tienes|est[aá]|va|te (dejo|comparto))|a continuaci[oó]n,? (te|tienes)|te (presento|propongo)|here(['’]s| is)) .{0,60}(cuento|gui[oó]n|historia|cuestionario|story|script|quiz)/iu;
const FAREWELL =
  /^\P{L}*((quieres|te gustar[ií]a|deseas) (que (te |l[oa] |le )?(a[ñn]ada|agregue|cambie|escriba|haga|ajuste|adapte|prepare)|m[aá]s escenas)|si (quieres|lo deseas|te parece),? (tambi[eé]n )?puedo (a[ñn]adir|agregar|adaptar|ajustar|ampliar)|espero que (te|les|os) (guste|sirva|sea [uú]til)|would you like me to|let me know if)/iu;

const isSaid = (line: string, pattern: RegExp): boolean =>
  !/^ *[#@\\[({—«"“]/.test(line) && pattern.test(line);

/** The indexes of a greeting above the first scene, and of a farewell with the list that follows it. */
export function chatterIn(lines: string[]): number[] {
  const opening = lines.findIndex((line) => /^ *\[/.test(line));
  if (opening < 0) return [];
  const greeting = lines.slice(0, opening).findIndex((line) => isSaid(line, GREETING));
  const closing: number[] = [];
  let said = 0;
  for (let at = lines.length - 1; at > opening; at--) {
    const line = lines[at]!;
    if (!line.trim()) continue;
    closing.unshift(at);
    if (isSaid(line, FAREWELL)) said = closing.length;
    else if (!/^ *([-*•]|\d+[.)]) [^[({@]/.test(line)) break;
  }
  return [...(greeting < 0 ? [] : [greeting]), ...closing.slice(closing.length - said)];
}
