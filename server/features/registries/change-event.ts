import { recordListEvent } from '../partners/feed/record';
import type { RegistryTx } from './lock-queries';

/** Once, however many rows the transaction changes. */
export async function recordChange(tx: RegistryTx): Promise<void> {
  if (tx.isChangeRecorded) return;
  tx.isChangeRecorded = true;
  await recordListEvent(tx, 'registry.changed', {});
}
