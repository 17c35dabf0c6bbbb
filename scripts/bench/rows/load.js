import { atMost, interleave, ms, times } from '../measure.js';
import { Compiler, inkRuntime } from '../peers.js';
import { PLAYER, SCRIPT } from '../site.js';
import { branchingStory } from '../stories.js';

const HINTS = `<link rel="modulepreload" href="/dist/cuento-core.js">
  <link rel="preload" as="fetch" crossorigin href="guion.txt">`;

/** The story is asked for before the runtime's tag is met, so the two download side by side. */
const INK_PAGE = `<p id="line"></p>
  <script>const json = fetch('story.json').then((response) => response.text())</script>
  <script src="ink.js"></script>
  <script>json.then((text) => (line.textContent = new inkjs.Story(text).Continue()))</script>`;

export async function measure({ serve, timeToText }, rounds) {
  const { guion, ink, firstLine } = branchingStory(100);
  serve('/guion.txt', guion);
  serve('/ink.js', inkRuntime);
  serve('/story.json', new Compiler(ink).Compile().ToJson());
  const ours = (markup) => () => timeToText(markup, 'cuento-player', firstLine);
  const inline = `<cuento-player autoplay><script type="text/plain">${guion}</script></cuento-player>\n`;

  const took = await interleave(rounds(15), {
    ink: () => timeToText(INK_PAGE, '#line', firstLine),
    snippet: ours(SCRIPT + PLAYER),
    inline: ours(SCRIPT + inline),
    hints: ours(HINTS + SCRIPT + PLAYER),
  });
  const beside = (limit, name, time) =>
    atMost(limit, times, name, time / took.ink, `${ms(time)}; inkjs ${ms(took.ink)}`);
  return [
    beside(1.25, 'Cold load to the first line, two-line snippet', took.snippet),
    beside(1.25, 'The same with an inline guion', took.inline),
    beside(1.25, 'The same with the preload hints', took.hints),
  ];
}
