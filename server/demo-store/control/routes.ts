import express, { Router } from 'express';
import { answerErrors, found, parseInput, Refusal } from '../errors';
import { replaceAccount } from '../shop/accounts';
import { findProduct } from '../shop/products';
import { panelOf, type Shop } from '../shop/shop';
import type { Traffic } from '../traffic';
import type { Webhooks } from '../webhooks';
import * as inputs from './inputs';
import { orderControls } from './orders';

interface ControlParts {
  shop: Shop;
  webhooks: Webhooks;
  traffic: Traffic;
  onError: (error: unknown) => void;
}

export function controlRoutes({ shop, webhooks, traffic, onError }: ControlParts): Router {
  const { storage } = shop;
  const router = Router();
  router.use(express.json({ limit: '256kb' }), orderControls(shop, webhooks));

  router.put('/faults', async (request, response) => {
    const { webhooks: mode, ...faults } = parseInput(inputs.faultsChange, request.body);
    Object.assign(traffic.faults, faults);
    if (faults.quota !== undefined) traffic.window.endsAt = 0;
    if (mode) await webhooks.setMode(mode);
    response.json({ ...traffic.faults, webhooks: webhooks.mode() });
  });

  router.post('/api-accounts', (request, response) => {
    const { deleteOld, ...scopes } = parseInput(inputs.newAccount, request.body ?? {});
    response.json(replaceAccount(shop, scopes, deleteOld));
  });

  router.put('/hooks', (request, response) => {
    const { active } = parseInput(inputs.hooksChange, request.body);
    for (const hook of storage.hooks.all())
      storage.hooks.put({ ...hook, isActive: active, updatedAt: shop.time() });
    response.json({ active });
  });

  router.put('/settings', (request, response) => {
    storage.panel.put({ ...panelOf(shop), ...parseInput(inputs.panelChange, request.body), id: 'panel' });
    response.json(panelOf(shop));
  });

  router.delete('/scripts', (_request, response) => {
    for (const { id } of storage.scripts.all()) storage.scripts.delete(id);
    response.status(204).end();
  });

  router.patch('/products/:id', (request, response) => {
    const { id } = found(findProduct(shop, Number(request.params.id)), 'product');
    const change = parseInput(inputs.productChange, request.body);
    response.json(storage.overrides.put({ id, ...storage.overrides.get(id), ...change }));
  });

  router.put('/products/:id/stock', (request, response) => {
    const { id, variants } = found(findProduct(shop, Number(request.params.id)), 'product');
    const { tracking, level } = parseInput(inputs.stockCount, request.body);
    const counted = tracking === 'product' ? [{ id }] : variants;
    const levels = Object.fromEntries(counted.map((each) => [each.id, level]));
    response.json(storage.stock.put({ id, tracking, levels }));
  });

  router.get('/products/:id/stock', (request, response) => {
    response.json(found(storage.stock.get(Number(request.params.id)), 'stock'));
  });

  router.put('/pages', (request, response) => {
    const { path, ...change } = parseInput(inputs.pageChange, request.body);
    response.json(storage.pageChanges.put({ id: path, ...change }));
  });

  router.get('/subscribers', (_request, response) => {
    response.json({
      items: storage.subscribers.all().map(({ id, channelId }) => ({ email: id, channelId })),
    });
  });

  router.get('/requests', (_request, response) => {
    response.json({ items: traffic.requests, restCalls: traffic.restCalls });
  });

  router.delete('/requests', (_request, response) => {
    traffic.requests.length = 0;
    traffic.restCalls = 0;
    response.status(204).end();
  });

  router.get('/certificates', (_request, response) => {
    const items = storage.certificates
      .all()
      .map(({ code, amountCents, balanceCents }) => ({ code, amountCents, balanceCents }));
    response.json({ items });
  });

  router.get('/coupons', (_request, response) => {
    const items = storage.coupons.all().map(({ code, amountCents, minPurchaseCents, productIds, uses }) => ({
      code,
      amountCents,
      minPurchaseCents,
      productIds,
      uses,
    }));
    response.json({ items });
  });

  router.get('/mail', (_request, response) => {
    response.json({ items: storage.mail.all().map(({ to, subject, text }) => ({ to, subject, text })) });
  });

  router.use(() => {
    throw new Refusal(404, 'There is no such control.');
  });
  router.use(
    answerErrors(onError, ({ status, message, fields }, response) =>
      response.json({ status, message, fields }),
    ),
  );
  return router;
}
