import express, {
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Response,
  Router,
} from 'express';
import { dateInAthens } from '#shared/calendar';
import { type ProblemCode, problems } from '#shared/error-codes';
import type { FormValues, ServedForm } from '#shared/served-page';
import { second } from '../../../platform/clock';
import { within } from '../../../platform/deadline';
import { ProblemError } from '../../../platform/problem';
import { callerOf, cookiesAndSession, requireOurForm } from '../../cookies';
import { reportProblem } from '../../errors';
import { pageLanguageOf, rememberLanguage } from '../../language';
import type { RateLimits } from '../../rate-limits';
import { allowFormsToStore, type Site } from '../../security-headers';
import { builtClient, documentOf } from '../built-client';
import { withRefusal } from '../refusal';
import type { GuestPage, PageCall } from './page';

/** With a slow store, a page that shows its loading bar is better than none. */
const patienceMs = 4 * second;

/** As roomy as the facade, so that a long paste is refused in its field and not lost. */
const readForm = express.urlencoded({ extended: false, limit: '512kb', parameterLimit: 50 });

/** A name that is repeated comes as a list, which no form of ours sends. */
function textsOf(fields: unknown): FormValues {
  const texts = Object.entries(fields ?? {}).filter(([, value]) => typeof value === 'string');
  return Object.fromEntries(texts);
}

function callOf(site: Site, request: Request, response: Response): PageCall {
  return {
    ...pageLanguageOf(request, site.config),
    today: dateInAthens(site.clock.now()),
    pathname: request.path,
    address: request.path + request.url.replace(/^[^?]*/, ''),
    params: textsOf(request.params),
    query: textsOf(request.query),
    userId: request.session?.userId ?? null,
    caller: callerOf(site, request, response),
  };
}

/** A refusal is left for the document that takes the page's place. */
function noteFailure({ log }: Site, response: Response, error: unknown): undefined {
  if (!(error instanceof ProblemError)) log.error({ err: error }, 'A page could not be rendered');
  // An owner's private list is refused here, and then opens in their browser.
  else if (problems[error.code][0] < 500 && !response.req.session?.userId)
    response.locals.refusal = error.code;
}

function showPage(site: Site, page: GuestPage): RequestHandler {
  return async (request, response, next) => {
    rememberLanguage(request, response);
    const rendering = page.render(callOf(site, request, response));
    const body = await within(patienceMs, rendering).catch((error: unknown) =>
      noteFailure(site, response, error),
    );
    if (!body) return next('router');
    response.locals.route = 'GET page';
    response.setHeader('Cache-Control', page.isNeverStored ? 'no-store' : 'private, no-cache');
    body.send(request, response);
  };
}

function takeForm(
  site: Site,
  limits: RateLimits,
  page: GuestPage,
  form: NonNullable<GuestPage['form']>,
): (RequestHandler | ErrorRequestHandler)[] {
  const showAgain = async (call: PageCall, response: Response, sent: ServedForm): Promise<void> => {
    const body = await page.render(call, sent).catch((error: unknown) => noteFailure(site, response, error));
    if (!body) {
      const { refusal } = response.locals as { refusal?: ProblemCode };
      if (!refusal) return response.redirect(303, call.address);
      // Without its script, which would draw over what the guest wrote.
      const html = documentOf((await builtClient()).html, site, { indexable: false }, call.language).replace(
        /<script.*?<\/script>/g,
        '',
      );
      return void response.send(
        withRefusal(html, call.language, refusal, sent.values.wishes ?? sent.values.note),
      );
    }
    // Or Back would ask to send the form again.
    body.send(response.req, response.setHeader('Cache-Control', 'private, no-cache'));
  };
  const begin: RequestHandler = (request, response, next) => {
    response.locals.route = 'POST page';
    response.locals.call = callOf(site, request, response.setHeader('Cache-Control', 'no-store'));
    readForm(request, response, next);
  };
  const submit: RequestHandler = async (request, response) => {
    requireOurForm(site, request);
    const call = response.locals.call as PageCall;
    const outcome = await form.submit(call, textsOf(request.body));
    if ('again' in outcome) return showAgain(call, response, outcome.again);
    response.redirect(303, outcome.location);
  };
  const refuse: ErrorRequestHandler = (error, request, response, next) => {
    const call = response.locals.call as PageCall | undefined;
    if (!call) return next(error);
    return showAgain(call, response, {
      values: textsOf(request.body),
      problem: reportProblem(error, response),
    });
  };
  return [begin, ...(form.throttle ? limits[form.throttle] : []), submit, refuse];
}

/** A guest's pages as HTML. Whatever it cannot serve goes on to the page that the browser renders, which says why. */
export function servedPagesRouter(site: Site, limits: RateLimits, pages: GuestPage[]): Router {
  const router = Router();
  const always = [...limits.any, ...cookiesAndSession(site)];
  for (const page of pages) {
    const first = page.form?.leadsToStore ? [allowFormsToStore(site), ...always] : always;
    router.get(
      page.path,
      ...first,
      ...(page.isCached ? [] : limits.content),
      ...(site.config.serverRendering ? [showPage(site, page)] : []),
    );
    if (page.form) router.post(page.path, ...first, ...takeForm(site, limits, page, page.form));
  }
  return router;
}
