import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A partner's webhook address. `answer` gives each call's status, or null to hang. */
export async function startReceiver() {
  const receiver = { calls: [], answer: () => 204, port: 0, url: '' };
  const server = createServer((request, response) => {
    void text(request).then(
      (body) => {
        const call = { path: request.url, headers: request.headers, body, event: JSON.parse(body) };
        receiver.calls.push(call);
        const status = receiver.answer(call);
        if (status) response.writeHead(status, { location: '/elsewhere' }).end();
      },
      () => undefined,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  return Object.assign(receiver, {
    port,
    url: `http://127.0.0.1:${port}/hook`,
    hangUp: () => server.closeAllConnections(),
  });
}
