import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { atMost, interleave, ms, times, warmTime } from '../measure.js';
import { readToFirstLine } from '../parser.js';
import { PLAYER, SCRIPT } from '../site.js';
import { branchingStory } from '../stories.js';

const SCENE = '[playa, fondo.svg]\n';
const COUNTING = `@variable n = 0\n${SCENE}@poner n = n + 1\n@ir playa`;
const MB = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

const memoryOf = (scenes) =>
  Number(execFileSync(process.execPath, [...process.execArgv, 'scripts/bench/story-memory.js', scenes]));

/** The outcome is the first line's text, or the error's code. */
function watchOpening() {
  addEventListener('cuento-step', ({ detail }) => (window.outcome ??= detail.step.text));
  addEventListener('cuento-error', ({ detail }) => (window.outcome ??= detail.diagnostics[0].code));
}

export async function measure({ serve, tasksOf }, rounds) {
  const [small, large] = [1000, 10_000].map(branchingStory);
  const both = (sample) => ({ small: () => sample(small), large: () => sample(large) });
  const time = await interleave(
    rounds(9),
    both((story) => warmTime(() => readToFirstLine(story))),
  );
  const memory = await interleave(rounds(3), { small: () => memoryOf(1000), large: () => memoryOf(10_000) });
  const growth = (name, unit, { small, large }) =>
    atMost(
      12,
      times,
      `${name} for 10,000 scenes, beside 1,000`,
      large / small,
      `${unit(large)}; ${unit(small)}`,
    );

  const inPage = (guion, expected, figure) => async () => {
    serve('/guion.txt', guion);
    const { outcome, tasks } = await tasksOf(SCRIPT + PLAYER, watchOpening);
    assert.equal(outcome, expected);
    return figure(tasks);
  };
  const longest = (tasks) => Math.max(...tasks);
  const total = (tasks) => tasks.reduce((sum, task) => sum + task);
  const opening = `${SCENE}Hola\n`;
  const page = await interleave(rounds(3), {
    scenes: inPage(large.guion, large.firstLine, longest),
    longLines: inPage(opening + `Luna: ${'“sí” \\; '.repeat(700)}\n`.repeat(1000), 'Hola', longest),
    tinyLines: inPage(opening + 'a\n'.repeat(1_000_000), 'Hola', longest),
    loop: inPage(COUNTING, 'limit', total),
  });
  return [
    growth('Time', ms, time),
    growth('Memory', MB, memory),
    atMost(200, ms, 'Longest task while a page opens 10,000 scenes', page.scenes),
    atMost(200, ms, 'The same for 9 MB of very long lines', page.longLines),
    atMost(200, ms, 'The same for a million one-letter lines', page.tinyLines),
    atMost(1000, ms, 'Opening a silent counting loop, up to its `limit`', page.loop),
  ];
}
