import { once } from 'node:events';
import { connect } from 'node:net';

type Call = <Value>(command: string, parameters?: object) => Promise<Value>;
type Reply = [
  type: 1,
  id: number,
  error: { error: string; message: string } | null,
  result: { value?: unknown } | null,
];

/** Firefox's own socket for WebDriver's commands, which spares us geckodriver: Debian has no package of it. */
export async function connectMarionette(port: number): Promise<Call> {
  const socket = connect({ port, host: '127.0.0.1', noDelay: true });
  const closed = new Promise<never>((_, reject) =>
    socket.on('error', reject).on('close', () => reject(new Error('Firefox has gone.'))),
  );
  closed.catch(() => undefined);
  let unread = Buffer.alloc(0);
  let lastId = 0;

  // A message is its length in bytes, a colon, and JSON.
  socket.on('data', (chunk) => {
    unread = Buffer.concat([unread, chunk]);
    for (let start; (start = unread.indexOf(':') + 1);) {
      const end = start + parseInt(unread.toString('ascii', 0, start));
      if (unread.length < end) return;
      const message = JSON.parse(unread.toString('utf8', start, end));
      unread = unread.subarray(end);
      socket.emit(Array.isArray(message) ? `reply ${message[1]}` : 'greeting', message);
    }
  });
  await once(socket, 'greeting');

  return async <Value>(command: string, parameters = {}) => {
    const request = JSON.stringify([0, ++lastId, command, parameters]);
    socket.write(`${Buffer.byteLength(request)}:${request}`);
    const [[, , error, result]] = (await Promise.race([once(socket, `reply ${lastId}`), closed])) as [Reply];
    if (error) throw new Error(`${error.error}: ${error.message} (${command})`);
    return result?.value as Value;
  };
}
