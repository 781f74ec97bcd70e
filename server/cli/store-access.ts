import express from 'express';
import type { AppContext } from '../app-context';
import { listen } from '../http/listen';
import type { Platform } from '../platform/platform';
import { demoConnector, demoStorePath, openAppContext, openDemoStore } from '../store-choice';
import type { StoreConnector } from '../store/adapter';

/** Serves the demo store from its file for as long as `use` takes. A running server may have the same file open. */
export async function withDemoStore<T>(
  platform: Platform,
  port: number,
  use: (connector: ReturnType<typeof demoConnector>) => Promise<T>,
): Promise<T> {
  const listener = await listen('127.0.0.1', port);
  const demoStore = openDemoStore({ ...platform, siteUrl: listener.url });
  listener.serve(express().use(demoStorePath, demoStore.router));
  try {
    return await use(demoConnector(platform, demoStore, listener.url));
  } finally {
    await listener.close();
    await demoStore.close();
  }
}

export function withConnector<T>(
  platform: Platform,
  use: (connector: StoreConnector) => Promise<T>,
): Promise<T> {
  const { live } = platform.config.store;
  return live ? use(live) : withDemoStore(platform, 0, use);
}

export function withAppContext<T>(platform: Platform, use: (ctx: AppContext) => Promise<T>): Promise<T> {
  return withConnector(platform, async (connector) => use(await openAppContext(platform, connector)));
}
