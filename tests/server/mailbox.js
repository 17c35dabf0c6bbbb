import { EventEmitter, once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real mail server on loopback. `settings` point the server at it, and `next()` waits for a mail. */
export async function startMailbox(options = {}) {
  const mails = [];
  const arrivals = new EventEmitter();
  const smtp = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    logger: false,
    async onData(stream, { envelope, secure, user }, done) {
      const { subject, text } = await simpleParser(stream);
      const to = envelope.rcptTo.map(({ address }) => address);
      mails.push({ subject, text, to, secure, user, link: /https?:\S+/.exec(text)[0] });
      arrivals.emit('mail');
      done();
    },
    ...options,
  });
  // A server that is killed resets its connection.
  smtp.on('error', () => {});
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  let read = 0;
  return {
    mails,
    settings: {
      'expert.email': 'experta@colegio.example',
      'smtp.host': '127.0.0.1',
      'smtp.port': smtp.server.address().port,
    },
    async next() {
      while (read >= mails.length) await once(arrivals, 'mail', { signal: AbortSignal.timeout(60_000) });
      return mails[read++];
    },
    close: () => new Promise((resolve) => smtp.close(resolve)),
  };
}

export const decideAt = (link, decision) =>
  fetch(link, { method: 'POST', body: new URLSearchParams({ decision }) });
