import { escapeMarkup } from '../authoring/markup.js';
import { PAGE_STYLE, type PagePart } from '../authoring/page.js';

export const LIBRARY_STYLE = `${PAGE_STYLE}
body { font-family: ui-rounded, Nunito, 'Trebuchet MS', system-ui, sans-serif; }
header { display: flex; flex-wrap: wrap; gap: 0.8rem 2rem; align-items: center; justify-content: space-between; padding: clamp(1rem, 4vw, 2.2rem) max(1rem, 50% - 36.5rem); color: #fdf6e9; background: linear-gradient(120deg, #33254d, #5b3fd1); }
header h1 { margin: 0; font-size: clamp(1.5rem, 5vw, 2.6rem); line-height: 1.1; overflow-wrap: anywhere; }
header a { padding: 0.7em 1.2em; border-radius: 2em; font-weight: 700; color: #33254d; text-decoration: none; background: #ffd166; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; padding: clamp(0.5rem, 2vw, 1rem); }
cuento-player { width: 100%; }`;

interface Contents {
  /** Its index's folder, or else a link to each story. */
  src?: string;
  links?: PagePart[];
  /** Markup for the header, beside the title. */
  aside?: string;
  /** The page that a hand-in's link opens. */
  workshop?: string;
}

export const libraryBody = (
  title: string,
  { src, links = [], aside = '', workshop }: Contents,
): PagePart[] => [
  `<header><h1>${escapeMarkup(title)}</h1>${aside}</header>
<main>
<cuento-settings></cuento-settings>
<cuento-library${src ? ` src="${escapeMarkup(src)}"` : ''}${workshop ? ` hand-in="${escapeMarkup(workshop)}"` : ''}>\n`,
  ...links,
  '</cuento-library>\n</main>\n',
];
