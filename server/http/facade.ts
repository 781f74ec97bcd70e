import compression from 'compression';
import cors from 'cors';
import express, { type Request, type RequestHandler, Router } from 'express';
import type { Operation } from '#shared/contracts/operation';
import type { Platform } from '../platform/platform';
import { ProblemError } from '../platform/problem';
import { enforceAccess } from './access';
import { callerOf, cookiesAndSession } from './cookies';
import { refuseUnknownPath } from './errors';
import { IdempotentReplies } from './idempotency';
import { languageOf } from './language';
import { PreparedBody } from './prepared-body';
import type { RateLimits } from './rate-limits';
import type { Download, Gate, Key, Route } from './route';
import { validate } from './validate';

/** A priced cart of 200 lines fits. */
const readJson = express.json({ limit: '512kb' });

const compress = compression();

const requireJson: RequestHandler = (request, _response, next) => {
  const isEmpty = request.get('content-length') === '0';
  if (!isEmpty && request.is('json') === false) throw new ProblemError('unsupported_media_type');
  next();
};

function bodyReaders({ body, upload }: Operation): RequestHandler[] {
  if (upload) return [express.raw({ type: () => true, limit: upload.maxBytes })];
  return body ? [requireJson, readJson] : [];
}

function bodyOf({ body, upload }: Operation, request: Request): unknown {
  return upload ? (request.body ?? Buffer.alloc(0)) : validate(body, request.body ?? {});
}

/** Forms send an untouched filter as `name=`. */
function filledQuery(request: Request): object {
  return Object.fromEntries(Object.entries(request.query).filter(([, value]) => value !== ''));
}

function answer(platform: Platform, replays: IdempotentReplies, route: Route): RequestHandler {
  const { operation } = route;
  return async (request, response) => {
    response.set('Cache-Control', 'private, no-cache');
    if (operation.openToAnyOrigin) response.set('Access-Control-Allow-Origin', '*');
    const userId = response.locals.userId as string | null;
    const call = {
      params: validate(operation.params, request.params),
      query: operation.query && validate(operation.query, filledQuery(request)),
      headers: validate(operation.headers, request.headers),
      body: bodyOf(operation, request),
      language: languageOf(request),
      userId,
      registryId: response.locals.registryId as string | undefined,
      registryVersion: response.locals.registryVersion as number | undefined,
      key: response.locals.key as Key | null,
      partnerId: response.locals.partnerId as string | null,
      caller: callerOf(platform, request, response),
      setHeader: (name: string, value: string) => response.set(name, value),
    };
    const result = await replays.answer(operation, request, userId, async () => {
      const handled = await route.handle(call as never);
      // Parsing drops whatever the contract does not declare.
      return operation.response && !(handled instanceof PreparedBody)
        ? operation.response.parse(handled)
        : handled;
    });

    response.status(operation.status);
    if (result instanceof PreparedBody) return result.send(request, response);
    // An operation's own tag is a revision for `If-Match`, which does not cover all of its answer.
    if (response.get('ETag')) delete request.headers['if-none-match'];
    // Only now, because an answer that is compressed already would pay for the middleware's hooks.
    compress(request, response, () => undefined);
    if (operation.download) {
      const { content, filename, mediaType = operation.download } = result as Download;
      if (filename) response.attachment(filename);
      // Partners show a list's pictures on their own pages.
      if (operation.access === 'viewer') response.set('Cross-Origin-Resource-Policy', 'cross-origin');
      response.type(mediaType).send(content);
    } else if (operation.response) {
      response.json(result);
    } else {
      response.end();
    }
  };
}

function allowOrigins({ config, siteUrl }: Platform, gate: Gate): RequestHandler {
  const exposedHeaders = ['ETag', 'Retry-After', 'X-Request-Id', 'Content-Disposition'];
  const allow = (origin: string[]): RequestHandler => cors({ origin, exposedHeaders, maxAge: 3600 });
  const configured = config.corsOrigins.length > 0 ? allow(config.corsOrigins) : undefined;
  return async (request, response, next) => {
    const origin = request.get('origin');
    const isPartners = origin && origin !== siteUrl && (await gate.isPartnersOrigin(origin));
    const setHeaders = isPartners ? allow([origin]) : configured;
    return setHeaders ? setHeaders(request, response, next) : next();
  };
}

export function facadeRouter(platform: Platform, limits: RateLimits, gate: Gate, routes: Route[]): Router {
  const router = Router();
  const replays = new IdempotentReplies(platform);
  router.use(allowOrigins(platform, gate), ...limits.any, ...cookiesAndSession(platform));
  for (const route of routes) {
    const { method, path, throttle } = route.operation;
    router[method.toLowerCase() as Lowercase<typeof method>](
      path.replace(/\{(\w+)\}/g, ':$1'),
      enforceAccess(platform, gate, route.operation),
      ...bodyReaders(route.operation),
      ...(throttle ? limits[throttle] : []),
      answer(platform, replays, route),
    );
  }
  router.use(refuseUnknownPath);
  return router;
}
