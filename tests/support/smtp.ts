import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP listener on loopback. `refuse` may answer a recipient with an SMTP code, and `beforeAccepting` may keep a message waiting. */
export async function startSmtp({ refuse = () => undefined, beforeAccepting = () => undefined } = {}) {
  const messages = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 50,
    onRcptTo({ address }, _session, done) {
      const responseCode = refuse(address);
      done(responseCode ? Object.assign(new Error('Refused'), { responseCode }) : undefined);
    },
    onData(stream, { envelope }, done) {
      simpleParser(stream).then(async (message) => {
        await beforeAccepting();
        messages.push({ ...message, recipients: envelope.rcptTo.map(({ address }) => address) });
        done();
      }, done);
    },
  });
  // A client that is killed mid-message resets its connection.
  server.on('error', () => undefined);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    messages,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
