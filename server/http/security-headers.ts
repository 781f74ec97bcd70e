import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Platform } from '../platform/platform';

export function securityHeaders({ config, siteUrl }: Platform): RequestHandler {
  const self = "'self'";
  const none = "'none'";
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [none],
        scriptSrc: [self],
        styleSrc: [self],
        fontSrc: [self],
        connectSrc: [self],
        imgSrc: [self, 'data:', 'blob:', config.liveStore ? 'https://*.bigcommerce.com' : siteUrl],
        formAction: [self],
        baseUri: [none],
        frameAncestors: [none],
      },
    },
    // The store's CDN and checkout must not learn a shareable link.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: siteUrl.startsWith('https:') && { includeSubDomains: false },
  });
}
