import { promisify } from 'node:util';
import cookieParser from 'cookie-parser';
import type { CookieOptions, Request, RequestHandler, Response } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import session from 'express-session';
import { newId } from '../platform/ids';
import type { Platform } from '../platform/platform';
import { ProblemError } from '../platform/problem';
import type { Caller } from './route';
import { DatabaseSessionStore, sessionLifeMs } from './session-store';

export const sessionCookie = 'doro_session';
const visitorCookie = 'doro_visitor';

function cookieOptions({ siteUrl }: Platform): Pick<CookieOptions, 'httpOnly' | 'sameSite' | 'secure'> {
  return { httpOnly: true, sameSite: 'lax', secure: siteUrl.startsWith('https:') };
}

export function cookiesAndSession(platform: Platform): RequestHandler[] {
  const secret = platform.secrets.session;
  const store = new DatabaseSessionStore(platform.db, platform.clock);
  const fullSession = session({
    name: sessionCookie,
    secret,
    store,
    resave: false,
    saveUninitialized: false,
    // Only decides whether a Secure cookie is sent at all, which a forged header gains nothing from.
    proxy: true,
    cookie: { ...cookieOptions(platform), maxAge: sessionLifeMs },
  });
  // A read starts and ends no session, so it is spared the work of tracking changes to one.
  const sessionIfNeeded: RequestHandler = async (request, response, next) => {
    if (request.method !== 'GET') return fullSession(request, response, next);
    const sessionID = (request.signedCookies as Record<string, unknown>)[sessionCookie];
    if (typeof sessionID === 'string')
      Object.assign(request, { sessionID, session: await store.read(sessionID) });
    next();
  };
  return [cookieParser(secret), sessionIfNeeded];
}

export function bearerTokenOf(request: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.get('authorization') ?? '')?.[1];
}

/** Whichever secret the request was identified by. */
export function credentialOf(request: Request): string {
  return bearerTokenOf(request) ?? request.sessionID;
}

function originOf(request: Request): string {
  return `${request.protocol}://${request.host}`;
}

function isFromOurPage({ siteUrl }: Platform, request: Request): boolean {
  const origin = request.get('origin');
  return origin
    ? [siteUrl, originOf(request)].includes(origin)
    : request.get('sec-fetch-site') === 'same-origin';
}

/** A browser adds cookies to another site's requests by itself; it never adds a bearer token. */
export function requireOurOrigin(platform: Platform, request: Request): void {
  const cookies = request.signedCookies as Record<string, unknown>;
  const hasOurCookie = Boolean(cookies[sessionCookie] || cookies[visitorCookie]);
  if (request.method === 'GET' || request.method === 'HEAD' || !hasOurCookie || bearerTokenOf(request))
    return;
  if (!isFromOurPage(platform, request)) throw new ProblemError('origin_refused');
}

export function callerOf(platform: Platform, request: Request, response: Response): Caller {
  const visitor = (request.signedCookies as Record<string, unknown>)[visitorCookie];
  const visitorId = typeof visitor === 'string' ? visitor : undefined;
  return {
    visitorId,
    bearerToken: bearerTokenOf(request),
    credential: () => credentialOf(request),
    origin: () => originOf(request),
    address: () => ipKeyGenerator(request.ip ?? ''),
    isOurPage: () => isFromOurPage(platform, request),
    ensureVisitorId() {
      const id = visitorId ?? newId();
      response.cookie(visitorCookie, id, { ...cookieOptions(platform), signed: true, maxAge: sessionLifeMs });
      return id;
    },
    async signIn(userId) {
      await promisify(request.session.regenerate.bind(request.session))();
      request.session.userId = userId;
      await promisify(request.session.save.bind(request.session))();
    },
    async signOut() {
      await promisify(request.session.destroy.bind(request.session))();
      // The next person at this browser must not find these orders.
      for (const name of [sessionCookie, visitorCookie]) response.clearCookie(name, cookieOptions(platform));
    },
  };
}
