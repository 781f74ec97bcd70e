import type { Request, RequestHandler } from 'express';
import { isLoopback } from '../platform/config/addresses';
import type { Config } from '../platform/config/config';

const proxyHeader = /^(forwarded|via|x-forwarded-.*|x-real-ip|.*-(client|connecting)-ip)$/;

const isLocalHost = (host: string): boolean =>
  URL.canParse(`http://${host}`) && isLoopback(new URL(`http://${host}`).hostname);

/** Left to itself, nginx adds no header and rewrites the host, but speaks HTTP/1.0, as no browser does. */
const isForwarded = ({ headers, httpVersion }: Request): boolean =>
  httpVersion === '1.0' || Object.keys(headers).some((name) => proxyHeader.test(name));

/** Whoever reaches the demo can read its mail and be its manager, so a proxy or a tunnel must not publish it unasked. */
export function keepDemoLocal({ demoIsPublic }: Config): RequestHandler {
  // Judging a host is slow enough to show in the rate of reads, and it is nearly always the same one.
  let localHost = 'localhost';
  return (request, response, next) => {
    const { host = '' } = request.headers;
    if (host !== localHost && isLocalHost(host)) localHost = host;
    if (demoIsPublic || (host === localHost && !isForwarded(request))) return next();
    response
      .status(403)
      .type('text/plain')
      .send('This demo answers only on its own machine. Its operator can set DEMO_STORE=on to share it.\n');
  };
}
