import { promisify } from 'node:util';
import cookieParser from 'cookie-parser';
import type { CookieOptions, Request, RequestHandler, Response } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import session from 'express-session';
import { hour } from '../platform/clock';
import { newId } from '../platform/ids';
import type { Platform } from '../platform/platform';
import { ProblemError } from '../platform/problem';
import type { Caller, HostPage } from './route';
import { DatabaseSessionStore, sessionLifeMs } from './session-store';

export const sessionCookie = 'doro_session';
const visitorCookie = 'doro_visitor';
const invitationCookie = 'doro_invitation';
const hostPageCookie = 'doro_return';

/** Long enough to choose a gift. A later visit has nothing to do with that page. */
const hostPageLifeMs = 2 * hour;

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

/** A partner's server speaks for many guests, and may share its network address with other sites. */
export function addressOf(request: Request, response: Response): string {
  const { partnerId } = response.locals as { partnerId?: string | null };
  return partnerId ? `partner:${partnerId}` : ipKeyGenerator(request.ip ?? '');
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

/** A browser too old to say where a form came from is let through, since its guests are the ones who need forms. */
export function requireOurForm(platform: Platform, request: Request): void {
  const saysWhence = request.get('origin') ?? request.get('sec-fetch-site');
  if (saysWhence && !isFromOurPage(platform, request)) throw new ProblemError('origin_refused');
}

/** It also holds for this request, since a form that is posted without cookies has only its address to say so. */
export function keepHostPage(platform: Platform, request: Request, response: Response, page: HostPage): void {
  response.locals.hostPage = page;
  if (request.method === 'GET')
    response.cookie(hostPageCookie, `${page.registryId} ${page.url}`, {
      ...cookieOptions(platform),
      maxAge: hostPageLifeMs,
    });
}

function hostPageOf(request: Request, response: Response): HostPage | undefined {
  const kept = (request.cookies as Record<string, unknown>)[hostPageCookie];
  const [registryId, url] = typeof kept === 'string' ? kept.split(' ') : [];
  const { hostPage } = response.locals as { hostPage?: HostPage };
  return hostPage ?? (registryId && url ? { registryId, url } : undefined);
}

export function callerOf(platform: Platform, request: Request, response: Response): Caller {
  const read = (name: string): string | undefined => {
    const value = (request.signedCookies as Record<string, unknown>)[name];
    return typeof value === 'string' ? value : undefined;
  };
  const keep = (name: string, value: string): void =>
    void response.cookie(name, value, { ...cookieOptions(platform), signed: true, maxAge: sessionLifeMs });
  const visitorId = read(visitorCookie);
  let givenId: string | undefined;
  return {
    visitorId,
    invitation: read(invitationCookie),
    rememberInvitation: (token) => keep(invitationCookie, token),
    hostPage: hostPageOf(request, response),
    bearerToken: bearerTokenOf(request),
    credential: () => credentialOf(request),
    origin: () => originOf(request),
    address: () => addressOf(request, response),
    isOurPage: () => isFromOurPage(platform, request),
    ensureVisitorId() {
      if (!givenId) keep(visitorCookie, (givenId = visitorId ?? newId()));
      return givenId;
    },
    async signIn(userId) {
      await promisify(request.session.regenerate.bind(request.session))();
      request.session.userId = userId;
      await promisify(request.session.save.bind(request.session))();
    },
    async signOut() {
      await promisify(request.session.destroy.bind(request.session))();
      // The next person at this browser must not find these orders.
      for (const name of [sessionCookie, visitorCookie, invitationCookie, hostPageCookie])
        response.clearCookie(name, cookieOptions(platform));
    },
  };
}
