import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Express } from 'express';
import proxyAddress from 'proxy-addr';
import { facadeBase } from '#shared/facade';
import { defaultLanguage, isLanguage, type Language } from '#shared/languages';
import { hasOurCookies } from './cookies';
import type { PreparedJson } from './prepared-json';
import type { RateLimits } from './rate-limits';
import { startRequest } from './request-log';
import { securityHeaders } from './security-headers';

/** Checks access as an anonymous guest, and throws if there is none. */
type ReadList = (idOrSlug: string, language: Language) => Promise<PreparedJson | null>;

const route = 'GET /registries/{id}/items';
const listUrl = new RegExp(`^${facadeBase}/registries/([\\w-]{1,100})/items(?:\\?lang=(\\w+))?$`);

function isPlainGuest({ method, headers }: IncomingMessage): boolean {
  const takesGzip = /\bgzip\s*(,|$)/.test(headers['accept-encoding'] ?? '');
  return (
    method === 'GET' &&
    takesGzip &&
    !headers.authorization &&
    !headers.origin &&
    !hasOurCookies(headers.cookie)
  );
}

/**
 * Answers the commonest request, a guest's read of a list, before Express, which costs more than the read itself.
 * Whatever is not that, and every refusal, goes to `app`, which answers the same request in the same way.
 */
export function withShortcut(
  platform: Parameters<typeof securityHeaders>[0],
  limits: RateLimits,
  app: Express,
  readList: ReadList,
): RequestListener {
  const setSecurityHeaders = securityHeaders(platform);
  const isTrusted = app.get('trust proxy fn') as (address: string, hop: number) => boolean;
  const varies = platform.config.corsOrigins.length > 0 ? 'Origin, Accept-Encoding' : 'Accept-Encoding';

  async function answer(
    request: IncomingMessage,
    response: ServerResponse,
    id: string,
    language: Language,
  ): Promise<void> {
    const finish = startRequest(platform, response);
    const address = proxyAddress(request, isTrusted);
    const isWithinLimit = await limits.admitsOneMore(address);
    const list = isWithinLimit && (await readList(id, language).catch(() => null));
    if (!list) {
      await limits.takeOneBack(address);
      return void app(request, response);
    }

    setSecurityHeaders(request, response, () => undefined);
    const headers = { 'Cache-Control': 'private, no-cache', Vary: varies, ETag: list.etag };
    if (request.headers['if-none-match'] === list.etag) {
      response.writeHead(304, headers).end();
    } else {
      const content = {
        'Content-Type': 'application/json; charset=utf-8',
        'Content-Encoding': 'gzip',
        'Content-Length': list.gzipped.length,
      };
      response.writeHead(200, { ...headers, ...content }).end(list.gzipped);
    }
    finish({ route });
  }

  return (request, response) => {
    const [, id, language = defaultLanguage] = listUrl.exec(request.url ?? '') ?? [];
    if (!id || !isLanguage(language) || !isPlainGuest(request)) return void app(request, response);
    answer(request, response, id, language).catch(() => response.destroy());
  };
}
