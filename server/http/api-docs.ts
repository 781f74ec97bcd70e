import express, { Router } from 'express';
import { packageFiles } from '../platform/package-info';

const page = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>The registry's API</title>
    <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
    <link rel="stylesheet" href="/docs/swagger-ui.css" />
  </head>
  <body>
    <main id="docs"></main>
    <script src="/docs/swagger-ui-bundle.js"></script>
    <script src="/docs/start.js"></script>
  </body>
</html>`;

// Left to itself, the viewer sends the document to an outside validator. Its resolver for OpenAPI 3.1 takes seconds to
// open one operation of a document this long, and that for 3.0 follows our plain references alike.
const start = `SwaggerUIBundle({
  url: '/openapi.yaml', dom_id: '#docs', validatorUrl: null, deepLinking: true, defaultModelsExpandDepth: 0,
  plugins: [({ fn: { resolveSubtree } }) => ({
    fn: { resolveSubtree: (whole, ...rest) => resolveSubtree({ ...whole, openapi: '3.0.3' }, ...rest) },
  })],
});`;

export function apiDocsRouter(): Router {
  return Router()
    .get('/openapi.yaml', (_request, response) =>
      response.sendFile(packageFiles.openApi, { dotfiles: 'allow' }),
    )
    .get('/docs', (_request, response) => void response.type('html').send(page))
    .get('/docs/start.js', (_request, response) => void response.type('js').send(start))
    .use('/docs', express.static(packageFiles.apiViewer, { index: false, maxAge: '1h' }));
}
