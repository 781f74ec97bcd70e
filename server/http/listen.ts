import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { second } from '../platform/clock';
import { OperatorError } from '../platform/problem';

export interface Listener {
  /** Where this process reaches itself. */
  url: string;
  /** Until this is called, requests wait. */
  serve(handler: RequestListener): void;
  /** Lets running requests finish, for ten seconds at most. */
  close(): Promise<void>;
}

/** A body may come slowly, but not stop for this long. */
const bodyPatienceMs = 15 * second;

export async function listen(host: string, port: number): Promise<Listener> {
  let handler: RequestListener | undefined;
  const early: Parameters<RequestListener>[] = [];
  const timeouts = {
    headersTimeout: 15 * second,
    requestTimeout: 180 * second,
    connectionsCheckingInterval: 5 * second,
  };
  const server = createServer(timeouts, (request, response) => {
    if (request.headers['content-length'] ?? request.headers['transfer-encoding'])
      response.setTimeout(bodyPatienceMs, () => void (request.complete || request.destroy()));
    if (handler) handler(request, response);
    else early.push([request, response]);
  });
  // Longer than a load balancer's usual 60 s, so that it is never the one to find a connection closed.
  server.keepAliveTimeout = 65 * second;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const reason =
      (error as { code?: string }).code === 'EADDRINUSE' ? 'it is in use' : (error as Error).message;
    throw new OperatorError(`Cannot listen on ${host}:${port}: ${reason}. Set PORT or HOST to another.`);
  }
  const bound = server.address() as AddressInfo;
  const address = ['0.0.0.0', '::'].includes(bound.address) ? '127.0.0.1' : bound.address;

  return {
    url: `http://${address.includes(':') ? `[${address}]` : address}:${bound.port}`,
    serve(next) {
      handler = next;
      for (const call of early.splice(0)) next(...call);
    },
    async close() {
      if (!handler) server.closeAllConnections();
      const closeIdle = setInterval(() => server.closeIdleConnections(), 20);
      const giveUp = setTimeout(() => server.closeAllConnections(), 10 * second);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(closeIdle);
      clearTimeout(giveUp);
    },
  };
}
