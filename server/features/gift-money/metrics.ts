import { Gauge } from 'prom-client';
import type { Platform } from '#server/platform/platform';
import { outstandingCredit } from './queries';

export function registerCreditGauge({ db, metrics }: Platform): void {
  new Gauge({
    name: 'doro_outstanding_credit_cents',
    help: 'Paid by guests and not yet a certificate at the store',
    labelNames: ['stage'],
    registers: [metrics.registry],
    async collect() {
      for (const [stage, cents] of Object.entries(await outstandingCredit(db))) this.set({ stage }, cents);
    },
  });
}
