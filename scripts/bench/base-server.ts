// What Doro's rate is compared with: Express, helmet and pino-http, sending bytes that are ready.
import { readFileSync } from 'node:fs';
import express from 'express';
import helmet from 'helmet';
import { pinoHttp } from 'pino-http';

const gzipped = readFileSync(process.env.BODY_FILE ?? '');

express()
  .use(helmet(), pinoHttp())
  .get('/', (_request, response) => {
    response.set('Content-Encoding', 'gzip').type('json').end(gzipped);
  })
  .listen(Number(process.env.PORT), '127.0.0.1', () => console.log('The base is ready at its port'));
