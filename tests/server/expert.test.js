import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { folderWith } from '../support/command.js';
import { runCuentoServer } from '../support/cuento-server.js';
import { askEnyes, begin, comesBack, fromCentre, ONLY_ENYES, serverFor } from './games.js';
import { decideAt, startMailbox } from './mailbox.js';
import { makeCertificate } from './programs.js';

async function setUp(t, { settings, smtp, env } = {}) {
  const mailbox = await startMailbox(smtp);
  t.after(() => mailbox.close());
  const tiles = join(folderWith(t, { 'fichas.csv': ONLY_ENYES }), 'fichas.csv');
  const server = await serverFor(t, { ...mailbox.settings, 'words.tiles': tiles, ...settings }, { env });
  const [ana, luis] = await begin(server);
  return { mailbox, server, ana, luis };
}

const untilAnswered = (player) => player.until(({ game }) => !game.pending);
const playEnyes = async (server) =>
  (await begin(server))[0].send({ type: 'play', tiles: fromCentre(['Ñ', 'Ñ']) });

test('the link shows the word, only its button decides, once, and a yes is for good', async (t) => {
  const { mailbox, server, ana, luis } = await setUp(t);
  await askEnyes(ana, 2);
  const { to, subject, text, link } = await mailbox.next();
  assert.deepEqual([to, subject], [['experta@colegio.example'], 'Palabras: ¿Vale ÑÑ?']);
  assert.doesNotMatch(text, /Ana/);
  assert.equal((await ana.send({ type: 'decide', words: ['ÑÑ'], isAccepted: true })).code, 'not-the-expert');

  assert.match(await (await fetch(`${link}?decision=accept`)).text(), /aria-label="ÑÑ"/);
  assert.equal((await fetch(link, { method: 'HEAD' })).status, 200);
  assert.equal((await decideAt(link, 'quizá')).status, 400);
  const later = link.replace(/\.(\d{13})\./, (_, time) => `.${+time + 1}.`);
  for (const forged of [later, link.slice(0, -1), link.replace(/.$/, (last) => (last === '0' ? '1' : '0'))])
    assert.equal((await decideAt(forged, 'accept')).status, 404);
  assert.deepEqual(server.query('SELECT * FROM accepted_words'), []);

  const back = [ana, luis].map(comesBack);
  await server.restart();
  assert.deepEqual((await Promise.all(back))[1].game.pending.unknown, ['ÑÑ']);
  const answers = await Promise.all([1, 2].map(() => decideAt(link, 'accept')));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 410]);
  assert.equal((await untilAnswered(luis)).game.players[0].score, 4);

  await server.restart();
  assert.equal(await playEnyes(server), undefined);
  assert.equal(mailbox.mails.length, 1);

  const run = async (...args) => {
    const command = await runCuentoServer([...args, '--data', server.data]);
    return [await command.closed, command.output];
  };
  assert.deepEqual(await run('words'), [0, 'ÑÑ\n']);
  assert.deepEqual(await run('forget', 'ññ'), [0, '']);
  assert.equal((await playEnyes(server)).code, 'unknown-words');
});

test('a no gives the tiles back, an old link decides nothing, and mail is limited', async (t) => {
  const { mailbox, server, ana } = await setUp(t, { settings: { 'limit.roomMail': 2, 'limit.mail': 3 } });
  await askEnyes(ana, 2);
  const first = await mailbox.next();
  await ana.send({ type: 'withdraw' });
  await askEnyes(ana, 3);
  const second = await mailbox.next();
  assert.equal((await decideAt(first.link, 'accept')).status, 410);
  assert.equal((await decideAt(second.link, 'reject')).status, 200);
  const { game, unanswered } = await untilAnswered(ana);
  assert.deepEqual([game.turn, game.rack.length, game.board, unanswered], [0, 7, [], undefined]);
  assert.equal((await askEnyes(ana, 4)).code, 'too-many-questions');

  // A new room has its own allowance, but the server's is shared.
  const [other] = await begin(server);
  await askEnyes(other, 2);
  await mailbox.next();
  await other.send({ type: 'withdraw' });
  await askEnyes(other, 2);
  await other.until(({ unanswered }) => unanswered === 'no-mail');
  assert.equal(mailbox.mails.length, 3);
});

test('with no answer in time, the player has the tiles back and the link has expired', async (t) => {
  const { mailbox, ana } = await setUp(t, { settings: { 'expert.wait': '1s' } });
  await askEnyes(ana, 2);
  const { game } = await ana.until(({ unanswered }) => unanswered === 'no-answer');
  assert.deepEqual([game.pending, game.turn, game.rack.length], [undefined, 0, 7]);
  const late = await decideAt((await mailbox.next()).link, 'accept');
  assert.equal(late.status, 410);
  assert.match(await late.text(), /caducado/);
});

test('mail goes encrypted with its password, to a link at `url`, and never to a server that is not trusted', async (t) => {
  const { certificate, key } = makeCertificate(folderWith(t));
  const smtp = {
    cert: readFileSync(certificate),
    key: readFileSync(key),
    authOptional: false,
    onAuth: ({ username, password }, _, done) =>
      done(password === 'a#b\\c=ñ' ? null : new Error('No'), { user: username }),
  };
  const settings = {
    url: 'https://colegio.example/juegos',
    'smtp.security': 'starttls',
    'smtp.user': 'aula',
    'smtp.password': 'a#b\\c=ñ',
  };
  const trusting = await setUp(t, { smtp, settings, env: { NODE_EXTRA_CA_CERTS: certificate } });
  await askEnyes(trusting.ana, 2);
  const { secure, user, link } = await trusting.mailbox.next();
  assert.deepEqual([secure, user], [true, 'aula']);
  assert.match(link, /^https:\/\/colegio\.example\/juegos\/cuento\/v1\/expert\//);

  const wary = await setUp(t, { smtp, settings });
  await askEnyes(wary.ana, 2);
  await wary.ana.until(({ unanswered }) => unanswered === 'no-mail');
  await wary.server.kill();
  assert.match(wary.server.run.output, /The expert was not mailed: .*certificate/);
});
