import express, { type ErrorRequestHandler, type RequestHandler, Router } from 'express';
import { connectOperations as operations } from '#shared/contracts/connect';
import { oauthPaths, oauthScope } from '#shared/oauth';
import { pagePatterns } from '#shared/paths';
import { reportProblem } from '#server/http/errors';
import type { RateLimits } from '#server/http/rate-limits';
import { type Route, route } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { allowConnection, describeRequest, readAuthorization } from './authorization';
import { authenticateClient } from './client';
import { exchangeCode } from './exchange';
import { OAuthError } from './oauth-error';

export function connectRoutes(ctx: Platform): Route[] {
  return [
    route(operations.checkConnectRequest, ({ body }) => describeRequest(ctx, body.request)),
    route(operations.allowConnection, ({ registryId, userId, body }) =>
      allowConnection(ctx, { registryId, userId }, body.request),
    ),
  ];
}

function sendMetadata({ siteUrl }: Platform): RequestHandler {
  return (_request, response) => {
    response.locals.route = 'GET OAuth metadata';
    response.set({ 'Cache-Control': 'no-cache', 'Access-Control-Allow-Origin': '*' }).json({
      issuer: siteUrl,
      authorization_endpoint: siteUrl + pagePatterns.connect,
      token_endpoint: siteUrl + oauthPaths.token,
      scopes_supported: [oauthScope],
      response_types_supported: ['code'],
      response_modes_supported: ['query'],
      grant_types_supported: ['authorization_code'],
      token_endpoint_auth_methods_supported: ['client_secret_basic', 'client_secret_post'],
      code_challenge_methods_supported: ['S256'],
      authorization_response_iss_parameter_supported: true,
      service_documentation: `${siteUrl}/docs`,
    });
  };
}

/** Sends a faulty request back to its partner. Any other goes on to the page, with its refusal if it has one. */
function screenRequest(ctx: Platform): RequestHandler {
  return async (request, response, next) => {
    try {
      const { fault, answerUrl } = await readAuthorization(ctx, request.url.replace(/^[^?]*/, ''));
      if (fault) return response.set('Cache-Control', 'no-store').redirect(answerUrl(fault));
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      response.status(400).locals.refusal = error.code;
    }
    next();
  };
}

const readForm = express.text({ type: 'application/x-www-form-urlencoded', limit: '16kb' });

function sendToken(ctx: Platform): RequestHandler {
  return async (request, response) => {
    if (request.method !== 'POST' || typeof request.body !== 'string')
      throw new OAuthError('invalid_request', 'Send a POST as application/x-www-form-urlencoded.');
    const form = new URLSearchParams(request.body);
    const partner = await authenticateClient(ctx, request.get('authorization'), form);
    response.json(await exchangeCode(ctx, partner, form));
  };
}

const beginToken: RequestHandler = (_request, response, next) => {
  response.locals.route = 'POST OAuth token';
  response.set({ 'Cache-Control': 'no-store', Pragma: 'no-cache' });
  next();
};

const refuseToken: ErrorRequestHandler = (error, request, response, _next) => {
  if (error instanceof OAuthError) {
    const isClients = error.code === 'invalid_client';
    // Some libraries read nothing but this challenge when there is one, so it goes only where RFC 6749 demands it.
    if (isClients && request.get('authorization')) response.set('WWW-Authenticate', 'Basic realm="partners"');
    response.status(isClients ? 401 : 400).json({ error: error.code, error_description: error.message });
  } else {
    const { status, title } = reportProblem(error, response);
    const code =
      status >= 500 ? 'server_error' : status === 429 ? 'temporarily_unavailable' : 'invalid_request';
    response.json({ error: code, error_description: `${title}.` });
  }
};

/** What OAuth's standards put outside the facade. */
export function oauthRouter(ctx: Platform, limits: RateLimits): Router {
  return Router()
    .get(oauthPaths.metadata, sendMetadata(ctx))
    .get(pagePatterns.connect, ...limits.any, screenRequest(ctx))
    .all(oauthPaths.token, beginToken, ...limits.any, readForm, sendToken(ctx), refuseToken);
}
