/** Android may write a region with three letters. These are not their first two. */
const REGIONS = new Map(
  Object.entries({
    MEX: 'MX',
    CHL: 'CL',
    URY: 'UY',
    PRY: 'PY',
    SLV: 'SV',
    GNQ: 'GQ',
    PRT: 'PT',
    AGO: 'AO',
    MOZ: 'MZ',
    IRL: 'IE',
    CHN: 'CN',
    AUT: 'AT',
  }),
);

/** `spa-ESP`, `es_ES` and `es-es` are all `es-ES`. */
export function tagOf(code: string): string {
  const [language = '', ...rest] = code.split(/[-_]/);
  const written = rest.find((part) => /^([a-z]{2,3}|\d{3})$/i.test(part))?.toUpperCase();
  const region = written && (REGIONS.get(written) ?? written.replace(/^([A-Z]{2}).$/, '$1'));
  try {
    return Intl.getCanonicalLocales(region ? `${language}-${region}` : language)[0]!;
  } catch {
    return code;
  }
}

/**
 * The best voice for a language: one of the story's region, else of the reader's, else one from the same side of
 * the Atlantic. Among equals, those on the device win: they start sooner, and they report each word.
 */
export function chooseVoice<Voice extends Pick<SpeechSynthesisVoice, 'lang' | 'localService'>>(
  voices: readonly Voice[],
  language: string,
  readersLanguages: readonly string[] = [],
): Voice | undefined {
  const [main] = tagOf(language).split('-');
  const wanted = [language, ...readersLanguages].map(tagOf).filter((tag) => tag.startsWith(`${main}-`));
  const isEuropean = (tag: string): boolean => /-(ES|PT|GB)$/.test(tag);
  const merit = ({ lang, localService }: Voice): number => {
    const tag = tagOf(lang);
    const isOwnRegion = tag === wanted[0];
    const isNear = !!wanted[0] && isEuropean(tag) === isEuropean(wanted[0]);
    return 8 * +isOwnRegion + 4 * +isNear + 2 * +wanted.includes(tag) + +!!localService;
  };
  return voices
    .filter(({ lang }) => tagOf(lang).split('-')[0] === main)
    .sort((a, b) => merit(b) - merit(a))[0];
}
