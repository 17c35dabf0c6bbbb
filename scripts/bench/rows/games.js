import { setTimeout as pause } from 'node:timers/promises';
import { begin, nextAction } from '../../../tests/server/games.js';
import { startCuentoServer } from '../../../tests/support/cuento-server.js';
import { atMost, kB, median, ms } from '../measure.js';

const GAMES = 250;
const SEATS = 4;
const TURN_MS = 1000;

/** Has the server's process answer a message with its memory, after a collection. */
const MEMORY_PROBE = [
  '--expose-gc',
  '--import',
  'data:text/javascript,process.on("message",()=>(gc(),process.send(process.memoryUsage())))',
];

const memoryOf = ({ run: { child } }) =>
  new Promise((resolve) => child.once('message', resolve).send('memory'));

/** The time of each play, from sending it until it is acknowledged and on all four boards. */
async function play(players, turns, startsAt) {
  const times = [];
  for (let turn = 0; turn < turns && !players[0].view.game.result; turn++) {
    const player = players[turn % SEATS];
    const action = nextAction(player.view);
    await pause(startsAt + turn * TURN_MS - performance.now());
    const sent = performance.now();
    if (await player.send(action)) return { times, refused: 1 };
    await Promise.all(players.map((other) => other.until(({ game }) => game.history.length > turn)));
    times.push(performance.now() - sent);
    for (const other of players) other.views.length = 0;
  }
  return { times, refused: 0 };
}

export async function measure(_, rounds) {
  const server = await startCuentoServer({}, { nodeFlags: MEMORY_PROBE });
  try {
    const idle = await memoryOf(server);
    const games = [];
    while (games.length < GAMES) games.push(await begin(server, SEATS));
    const start = performance.now() + TURN_MS;
    const results = await Promise.all(
      games.map((players, index) => play(players, rounds(20), start + (index * TURN_MS) / GAMES)),
    );
    const busy = await memoryOf(server);

    await server.kill();
    const times = results.flatMap((result) => result.times).sort((a, b) => a - b);
    const [{ stored }] = server.query(
      "SELECT sum(json_array_length(data, '$.game.history')) AS stored FROM rooms",
    );
    const lost = times.length - stored + results.filter(({ refused }) => refused).length;
    const perRoom = (kind) => (busy[kind] - idle[kind]) / GAMES;
    const detail = `median ${ms(median(times))}, ${times.length} plays`;
    const resident = `${kB(perRoom('rss'))} resident, over ${Math.round(idle.rss / 1e6)} MB with no rooms`;
    return [
      atMost(
        100,
        ms,
        `A play in ${GAMES} games of four, 95th percentile`,
        times[Math.floor(times.length * 0.95)],
        detail,
      ),
      atMost(0, String, 'Plays refused, or missing after `kill -9`', lost),
      atMost(500_000, kB, 'Heap for each room, with its four sockets', perRoom('heapUsed'), resident),
    ];
  } finally {
    await server.close();
  }
}
