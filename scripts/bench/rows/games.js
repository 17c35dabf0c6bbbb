import { setTimeout as pause } from 'node:timers/promises';
import { begin, nextAction } from '../../../tests/server/games.js';
import { startCuentoServer } from '../../../tests/support/cuento-server.js';
import { atMost, kB, median, ms } from '../measure.js';

const GAMES = 250;
const SEATS = 4;
/** Far faster than people play, yet the one process that stands for all the pages keeps up. */
const TURN_MS = 2000;

/** Has the server's process answer a message with its processor time, and its memory after a collection. */
const PROBE = [
  '--expose-gc',
  '--import',
  'data:text/javascript,process.on("message",()=>(gc(),process.send({...process.memoryUsage(),...process.cpuUsage()})))',
];

/** Colyseus's metrics use the same channel. */
const usageOf = ({ run: { child } }) =>
  new Promise((resolve) => child.on('message', (usage) => usage.rss && resolve(usage)).send('usage'));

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
  const server = await startCuentoServer({}, { nodeFlags: PROBE });
  try {
    const idle = await usageOf(server);
    const games = [];
    while (games.length < GAMES) games.push(await begin(server, SEATS));
    const seated = await usageOf(server);
    const start = performance.now() + TURN_MS;
    const results = await Promise.all(
      games.map((players, index) => play(players, rounds(20), start + (index * TURN_MS) / GAMES)),
    );
    const busy = await usageOf(server);

    await server.kill();
    const times = results.flatMap((result) => result.times).sort((a, b) => a - b);
    const [{ stored }] = server.query(
      "SELECT sum(json_array_length(data, '$.game.history')) AS stored FROM rooms",
    );
    const lost = times.length - stored + results.filter(({ refused }) => refused).length;
    const perRoom = (kind) => (busy[kind] - idle[kind]) / GAMES;
    const cpu = (busy.user + busy.system - seated.user - seated.system) / 1000 / times.length;
    const detail = `median ${ms(median(times))}; ${times.length} plays, at ${ms(cpu)} of the server’s processor each`;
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
