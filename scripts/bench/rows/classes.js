import { setTimeout as pause } from 'node:timers/promises';
import { closeRound, openClass, QUIZ } from '../../../tests/server/classes.js';
import { startCuentoServer } from '../../../tests/support/cuento-server.js';
import { atMost, median, ms } from '../measure.js';

const CLASSES = 50;
const NAMES = Array.from({ length: 35 }, (_, at) => `Estudiante ${at}`);
const WINDOW_MS = 2000;

/** The time of each vote, from when it was due until it is acknowledged and on the teacher's page. */
function voteAll({ teacher, pupils }, round, firstAt) {
  return Promise.all(
    pupils.map(async (pupil, at) => {
      const due = firstAt + (at * WINDOW_MS) / pupils.length;
      await pause(due - performance.now());
      if (await pupil.send({ type: 'answer', round, value: at % QUIZ.options.length })) return;
      await teacher.until((view) => view.round.votes.some((vote) => vote.pupil === at + 1));
      return performance.now() - due;
    }),
  );
}

async function askAll(classes, round) {
  const question = { ...QUIZ, place: `${round}`, quiz: { ...QUIZ.quiz, id: `${round}` } };
  await Promise.all(classes.map(({ teacher }) => teacher.send({ type: 'ask', question })));
  for (const pupil of classes.flatMap(({ pupils }) => pupils))
    await pupil.until((view) => view.round?.number === round);
  const start = performance.now() + 200;
  const gap = WINDOW_MS / NAMES.length / CLASSES;
  const times = await Promise.all(classes.map((each, at) => voteAll(each, round, start + at * gap)));
  await Promise.all(classes.map(({ teacher }) => closeRound(teacher)));
  for (const { teacher } of classes) teacher.views.length = 0;
  return times.flat();
}

export async function measure(_, rounds) {
  const server = await startCuentoServer();
  try {
    const classes = [];
    while (classes.length < CLASSES) classes.push(await openClass(server, NAMES));
    const cast = [];
    for (let round = 1; round <= rounds(10); round++) cast.push(...(await askAll(classes, round)));

    await server.kill();
    const stored = server
      .query('SELECT data FROM rooms')
      .flatMap(({ data }) => JSON.parse(data).stories[0].questions)
      .flatMap(({ groups }) => groups.flatMap(({ pupils }) => pupils));
    const times = cast.map((time) => time ?? Infinity).sort((a, b) => a - b);
    return [
      atMost(
        200,
        ms,
        `A vote, as ${CLASSES} classes of ${NAMES.length} vote within 2 s, 95th percentile`,
        times[Math.floor(times.length * 0.95)],
        `median ${ms(median(times))}; ${times.length} votes`,
      ),
      atMost(0, String, 'Votes refused, or missing after `kill -9`', cast.length - stored.length),
    ];
  } finally {
    await server.close();
  }
}
