/** Which of dist/'s chunks each kind of page will need. The build writes them to `hints.json` and into `cuento-prefetch.js`. */
export interface CodeHints {
  library: string[];
  /** What finds the built-in pictures. */
  art: string[];
  /** The player's late parts, which a story with any feature waits for. */
  deferred: string[];
  features: { directives: string[]; files: string[] }[];
}

/** The chunks that a guion's features need. Only a guess, to fetch them early: it is the parser that decides. */
export function featureFilesFor(guion: string, hints: Pick<CodeHints, 'deferred' | 'features'>): string[] {
  const written = new Set(
    guion
      .toLowerCase()
      .match(/^ *@\p{L}+|\[\p{L}+(?=[ \]])/gmu)
      ?.map((it) => it.replace(/ *@/, '')),
  );
  const files = hints.features.flatMap(({ directives, files }) =>
    directives.some((name) => written.has(name)) ? files : [],
  );
  return files.length ? [...new Set([...files, ...hints.deferred])] : [];
}
