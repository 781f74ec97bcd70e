import { randomUUID } from 'node:crypto';
import type { Request, RequestHandler, Response } from 'express';
import { pinoHttp } from 'pino-http';
import type { Log } from '../platform/log';

/** Paths hold keys (a shareable registry's id, a mailed code), so a line names the route's pattern and never the URL. */
export function requestLog(log: Log): RequestHandler {
  const summary = (request: Request, response: Response): object => ({
    method: request.method,
    route: (response.locals.route as string | undefined) ?? null,
    status: response.statusCode,
  });
  return pinoHttp<Request, Response>({
    logger: log,
    quietReqLogger: true,
    quietResLogger: true,
    genReqId: (_request, response) => {
      const id = randomUUID();
      response.setHeader('X-Request-Id', id);
      return id;
    },
    customLogLevel: (_request, response) => {
      if (response.statusCode >= 500) return response.statusCode === 503 ? 'warn' : 'error';
      return response.locals.route ? 'info' : 'debug';
    },
    customSuccessObject: (request, response, { responseTime }: { responseTime: number }) => ({
      ...summary(request, response),
      responseTime,
    }),
    customErrorObject: (request, response, err) => ({ ...summary(request, response), err }),
  });
}
