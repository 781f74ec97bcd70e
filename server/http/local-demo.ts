import type { Request, RequestHandler } from 'express';
import { isLoopback } from '../platform/config/addresses';
import type { Config } from '../platform/config/config';

const proxyHeader = /^(forwarded|via|x-forwarded-.*|x-real-ip|.*-(client|connecting)-ip)$/;

function isForwarded({ headers, httpVersion }: Request): boolean {
  const url = `http://${headers.host}`;
  return (
    Object.keys(headers).some((name) => proxyHeader.test(name)) ||
    !(URL.canParse(url) && isLoopback(new URL(url).hostname)) ||
    // Left to itself, nginx adds no header and rewrites the host, but speaks this version, as no browser does.
    httpVersion === '1.0'
  );
}

/** Whoever reaches the demo can read its mail and be its manager, so a proxy or a tunnel must not publish it unasked. */
export function keepDemoLocal({ demoIsPublic }: Config): RequestHandler {
  return (request, response, next) => {
    if (demoIsPublic || !isForwarded(request)) return next();
    response
      .status(403)
      .type('text/plain')
      .send('This demo answers only on its own machine. Its operator can set DEMO_STORE=on to share it.\n');
  };
}
