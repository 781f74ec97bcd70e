import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { createInterface } from 'node:readline';

/** A mail server on loopback that keeps nothing. One that hangs never answers the end of a message. */
export async function withSmtpSink<T>(
  mode: 'accepts' | 'hangs',
  use: (url: string) => Promise<T>,
): Promise<T> {
  const server = createServer((socket) => {
    let isInMessage = false;
    socket.on('error', () => undefined).write('220 Ready\r\n');
    createInterface(socket)
      .on('error', () => undefined)
      .on('line', (line) => {
        if (isInMessage && (line !== '.' || mode === 'hangs')) return;
        isInMessage = line === 'DATA';
        socket.write(isInMessage ? '354 Go on\r\n' : '250 OK\r\n');
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return use(`smtp://127.0.0.1:${(server.address() as AddressInfo).port}`).finally(() => server.close());
}
