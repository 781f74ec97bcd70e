import type { Metrics } from '../platform/metrics';
import { StoreRefusedError } from './errors';
import type { Store } from './store';

type Call = (...parameters: unknown[]) => Promise<unknown>;

/** The same store, with each call's time and outcome in the metrics. */
export function measured({ traits, quota, ...calls }: Store, metrics: Metrics): Store {
  const timed = Object.entries(calls as Record<string, Call>).map(([call, send]): [string, Call] => [
    call,
    async (...parameters) => {
      const finish = metrics.storeCalls.startTimer({ call });
      try {
        const answer = await send(...parameters);
        finish({ outcome: 'ok' });
        return answer;
      } catch (error) {
        finish({ outcome: error instanceof StoreRefusedError ? 'refused' : 'failed' });
        throw error;
      }
    },
  ]);
  return { ...(Object.fromEntries(timed) as typeof calls), traits, quota };
}
