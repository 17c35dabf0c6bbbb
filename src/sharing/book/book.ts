// A story as a gamebook: one page that needs no script, and prints.
import { escapeMarkup } from '../../authoring/markup.js';
import { packed, type Packed, type ReadDist } from '../../authoring/pack.js';
import { pagePieces } from '../../authoring/page.js';
import type { PreparedStory } from '../../authoring/prepared-story.js';
import { slugOf } from '../../authoring/slug.js';
import { plain } from '../../guion/source.js';
import { nameKey } from '../../model/names.js';
import type { Step } from '../../model/step.js';
import { fillIn, plainText } from '../../model/words.js';
import { printButton } from '../paper.js';
import type { Entry } from './entries.js';
import { paperLimits } from './limits.js';
import { PictureStore } from './picture-store.js';
import { ScenePainter } from './scene-picture.js';
import { sectionsOf, type Section } from './sections.js';
import { BOOK_STYLE } from './styles.js';
import { bookWords, type BookWords } from './words.js';

export { paperLimits };

const TICK_BOX = '<span class="tick-box"></span>';
const BLANK = '<span class="blank"></span>';

/** A long section leaves less room for its picture, and two short ones share a page. */
const sizeOf = ({ lines }: Section): string =>
  lines > 22 || lines < 7.5 ? 'small' : lines > 19 ? 'medium' : 'large';

function emphasised({ text = '', emphasis = [] }: Step): string {
  const cuts = [...new Set([0, text.length, ...emphasis.flatMap(({ start, end }) => [start, end])])].sort(
    (a, b) => a - b,
  );
  const piece = (from: number, at: number): string =>
    emphasis
      .filter(({ start, end }) => start <= from && from < end)
      .reduce(
        (inside, { style }) => `<${style[0]}>${inside}</${style[0]}>`,
        escapeMarkup(text.slice(from, cuts[at + 1])),
      );
  return cuts.slice(0, -1).map(piece).join('');
}

function paragraphOf(
  entry: Entry,
  words: BookWords,
  numberOf: (scene: string) => string,
  next?: Entry,
): [kind: string, markup: string] {
  const say = (word: keyof BookWords, ...values: string[]): string => fillIn(words[word], values);
  switch (entry.kind) {
    case 'line': {
      const { actor, label = actor, type } = entry.step;
      if (!label) return ['told', emphasised(entry.step)];
      const speaker = type === 'action' ? say('thinks', escapeMarkup(label)) : escapeMarkup(label);
      return ['said', `<b class="speaker">${speaker}:</b> ${emphasised(entry.step)}`];
    }
    case 'question':
      return ['question', `${escapeMarkup(entry.text)} ${entry.isTyped ? BLANK : ''}`];
    case 'option': {
      const provisos = [
        entry.condition && say('onlyIf', escapeMarkup(entry.condition)),
        entry.once && words.once,
      ];
      const condition = provisos.map((proviso) => (proviso ? ` <i>${proviso}</i>` : '')).join('');
      const text = `<b>${escapeMarkup(entry.text.replace(/\.$/, ''))}</b>${condition}`;
      if (entry.scene) return ['option', say('choose', text, numberOf(entry.scene))];
      const hasOutcome = next && next.depth > entry.depth;
      return ['option', hasOutcome ? say('chooseHere', text) : `${TICK_BOX} ${text}`];
    }
    case 'condition':
      return ['condition', entry.text ? say('if', escapeMarkup(entry.text)) : words.else];
    case 'note':
      return ['note', say('note', escapeMarkup(entry.text))];
    case 'way':
      return [
        'way',
        entry.label
          ? say('goBy', `<b>${escapeMarkup(entry.label)}</b>`, numberOf(entry.scene))
          : say('go', numberOf(entry.scene)),
      ];
    case 'return':
      return ['way', words.goBack];
    case 'ending':
      return [
        'ending',
        !entry.name || nameKey(entry.name) === nameKey(words.end)
          ? words.end
          : `${words.end}: ${escapeMarkup(entry.name)}`,
      ];
  }
}

function coverOf({ title, author, inspection }: PreparedStory, picture: string, words: BookWords): string {
  const synopsis = plainText(inspection.story.synopsis);
  const variables = inspection.sources.filter(({ directive }) => directive === 'variable');
  const sheet = variables.map(({ rest }) => `<li>${escapeMarkup(plain(rest))} ${BLANK}</li>`).join('');
  return `<header>
<h1>${escapeMarkup(title)}</h1>
<p class="author">${escapeMarkup(author ?? '')}</p>
${picture}
${synopsis ? `<p class="told">${escapeMarkup(synopsis)}</p>` : ''}
<p class="how">${words.how} ${sheet && words.pencil}</p>
${sheet && `<ul class="sheet">${sheet}</ul>`}
</header>\n`;
}

export async function packBook(prepared: PreparedStory, readDist: ReadDist): Promise<Packed> {
  const { title, language, inspection } = prepared;
  const { story } = inspection;
  const words = bookWords(language);
  const pictures = new PictureStore(prepared, readDist);
  const painter = new ScenePainter(story, pictures);
  const sections = await sectionsOf(inspection);
  const numbers = new Map(sections.map(({ scene }, at) => [scene, at + 1] as const).reverse());
  const link = (number?: number): string => `<a href="#n${number}">${number}</a>`;

  const limits = paperLimits(inspection, language)
    .map((limit) => `<li>${limit}</li>`)
    .join('');
  const cover = story.cover && (await pictures.named(story.cover));
  const { moment } = sections[0]!;
  // A built-in background alone would be an empty cover, so the first scene's cast stands in it.
  const coverPicture =
    cover && !cover.builtIn
      ? painter.frame(cover, story.cover!)
      : await painter.paint(
          cover ? { ...moment, state: { ...moment.state, background: story.cover } } : moment,
        );
  const body = [
    limits && `<aside class="screen limits"><b>${words.limits}</b><ul>${limits}</ul></aside>\n`,
    printButton(language),
    coverOf(prepared, coverPicture, words),
  ];
  for (const [at, section] of sections.entries()) {
    const paragraphs = section.entries.map((entry, index) => {
      const next =
        section.entries[index + 1] ?? (section.isContinued ? sections[at + 1]?.entries[0] : undefined);
      const [kind, markup] = paragraphOf(entry, words, (scene) => link(numbers.get(scene)), next);
      return `<p class="${kind}" dir="auto"${entry.depth ? ` style="--depth: ${entry.depth}"` : ''}>${markup}</p>`;
    });
    if (section.isContinued) paragraphs.push(`<p class="way">${fillIn(words.goOn, [link(at + 2)])}</p>`);
    const picture = await painter.paint(section.moment);
    body.push(
      `<section id="n${at + 1}" class="${sizeOf(section)}"><h2>${at + 1}</h2>\n${picture}\n${paragraphs.join('\n')}\n</section>\n`,
    );
  }
  return packed(
    pagePieces(
      title,
      language,
      ['<main class="cuento-book">', ...body, '</main>\n', ...pictures.definitions],
      BOOK_STYLE,
    ),
    `${slugOf(title)}-libro.html`,
  );
}
