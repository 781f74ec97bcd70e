import express from 'express';
import type { Shop } from '../features/catalog/catalog';
import { listen } from '../http/listen';
import type { StoreConnection } from '../platform/config';
import type { Platform } from '../platform/platform';
import { connectionTo, demoStorePath, openDemoStore, openShop } from '../store-choice';

/** Serves the demo store from its file for as long as `use` takes. A running server may have the same file open. */
export async function withDemoStore<T>(
  platform: Platform,
  port: number,
  use: (connection: StoreConnection) => Promise<T>,
): Promise<T> {
  const listener = await listen('127.0.0.1', port);
  const demoStore = openDemoStore({ ...platform, siteUrl: listener.url });
  listener.serve(express().use(demoStorePath, demoStore.router));
  try {
    return await use(connectionTo(demoStore, listener.url, platform.secrets.demoStore));
  } finally {
    await listener.close();
    await demoStore.close();
  }
}

export function withConnection<T>(
  platform: Platform,
  use: (connection: StoreConnection) => Promise<T>,
): Promise<T> {
  const { liveStore } = platform.config;
  return liveStore ? use(liveStore) : withDemoStore(platform, 0, use);
}

export function withShop<T>(platform: Platform, use: (shop: Shop) => Promise<T>): Promise<T> {
  return withConnection(platform, async (connection) => use(await openShop(platform, connection)));
}
