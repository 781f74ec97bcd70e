import { createHmac } from 'node:crypto';
import type { Config } from './config/config';
import { writeValueIfAbsent } from './db/key-values';
import type { Db } from './db/schema';
import { newSecret } from './ids';

export interface Secrets {
  session: string;
  webhook: string;
  /** Never a setting: a changed key would give a restored backup new codes for money already paid out. */
  cardCode: string;
  unsubscribe: string;
  newsletter: string;
  metrics: string;
  demoStore: string;
}

export async function loadSecrets(db: Db, { sessionSecret, metricsToken }: Config): Promise<Secrets> {
  const kept = (name: keyof Secrets): Promise<string> =>
    writeValueIfAbsent(db, `secret:${name}`, newSecret());
  return {
    session: sessionSecret ?? (await kept('session')),
    webhook: await kept('webhook'),
    cardCode: await kept('cardCode'),
    unsubscribe: await kept('unsubscribe'),
    newsletter: await kept('newsletter'),
    metrics: metricsToken ?? (await kept('metrics')),
    demoStore: await kept('demoStore'),
  };
}

/** For comparing guessable personal values, such as addresses, without keeping them. */
export function keyedHash({ secrets }: { secrets: Secrets }, value: string): string {
  return createHmac('sha256', secrets.cardCode).update(`compare:${value}`).digest('base64url').slice(0, 22);
}
