import express, { Router } from 'express';
import type { AppContext } from '#server/app-context';
import { sameSecret } from '#server/platform/ids';
import { ProblemError } from '#server/platform/problem';
import { webhookSecretHeader } from '#server/store/store';
import { queueCartEdit } from '../cart-events';
import { queueOrderOfEvent } from './events';

export const webhookPath = '/webhooks/store';

/** An event is only a prompt to read the order or the cart again; nothing in it is believed. */
export function webhookRouter(ctx: AppContext): Router {
  return Router().post(
    webhookPath,
    (request, response, next) => {
      if (!sameSecret(request.get(webhookSecretHeader) ?? '', ctx.secrets.webhook)) {
        // Naming the route is what puts a request in the log; true events are too many to be worth a line.
        response.locals.route = `POST ${webhookPath}`;
        throw new ProblemError('sign_in_required');
      }
      next();
    },
    express.json({ limit: '16kb' }),
    async (request, response) => {
      const order = ctx.store.traits.orderInWebhook(request.body);
      if (order) await queueOrderOfEvent(ctx, order);
      const edit = ctx.store.traits.cartEditInWebhook(request.body);
      if (edit) await queueCartEdit(ctx, edit);
      response.end();
    },
  );
}
