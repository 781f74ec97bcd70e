import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

const subjects = new Map();

/** What any listener of this process has accepted for an address. */
export const subjectsSentTo = (address) => subjects.get(address) ?? [];

/** A real SMTP listener on loopback. `refuse` may answer a recipient with an SMTP code or a whole reply, and `beforeAccepting` may keep a message waiting. */
export async function startSmtp({ refuse = () => undefined, beforeAccepting = () => undefined } = {}) {
  const messages = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 50,
    onRcptTo({ address }, _session, done) {
      const [, code, text] = /^(\d+) ?(.*)/.exec(refuse(address) ?? '') ?? [];
      done(code ? Object.assign(new Error(text || 'Refused'), { responseCode: Number(code) }) : undefined);
    },
    onData(stream, { envelope }, done) {
      simpleParser(stream).then(async (message) => {
        await beforeAccepting();
        messages.push({ ...message, recipients: envelope.rcptTo.map(({ address }) => address) });
        for (const { address } of envelope.rcptTo)
          subjects.set(address, [...subjectsSentTo(address), message.subject]);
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
