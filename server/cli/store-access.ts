import express from 'express';
import type { AppContext } from '../app-context';
import { listen } from '../http/listen';
import { keepDemoLocal } from '../http/local-demo';
import { otherAddressNotice, pauseNotice } from '../platform/pause';
import type { Platform } from '../platform/platform';
import { OperatorError } from '../platform/problem';
import { demoConnector, demoStorePath, openAppContext, openDemoStore } from '../store-choice';
import type { StoreConnector } from '../store/adapter';

/** Serves the demo store from its file for as long as `use` takes. A running server may have the same file open. */
export async function withDemoStore<T>(
  platform: Platform,
  port: number,
  use: (connector: ReturnType<typeof demoConnector>) => Promise<T>,
): Promise<T> {
  const listener = await listen('127.0.0.1', port);
  const demoStore = await openDemoStore({ ...platform, siteUrl: listener.url });
  listener.serve(
    express()
      .use(keepDemoLocal(platform.config))
      .use(demoStorePath, demoStore.router)
      .use(demoStore.storefrontApi),
  );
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

/** A command under another address must not act on a copy, and must not pause a live server either. */
const obstacleOf = async (platform: Platform): Promise<string | null> =>
  (await pauseNotice(platform.db)) ?? (await otherAddressNotice(platform));

/** For the commands that set the store up or try it, which write to it past the `Store` interface. */
export async function requireUnpaused(platform: Platform): Promise<void> {
  const obstacle = await obstacleOf(platform);
  if (obstacle) throw new OperatorError(obstacle);
}

export function withAppContext<T>(platform: Platform, use: (ctx: AppContext) => Promise<T>): Promise<T> {
  return withConnector(platform, async (connector) =>
    use(await openAppContext(platform, connector, () => obstacleOf(platform))),
  );
}
