import { recordDisconnection } from '../../partners/feed/record';
import { requirePartner } from '../../partners/service';
import type { RegistryTx } from '../lock-queries';
import { deleteKeys } from './queries';

/** Answers whether there was such a key. A partner has one key to a list, and is told when it goes. */
export async function revokeKeys(tx: RegistryTx, which: Parameters<typeof deleteKeys>[1]): Promise<boolean> {
  const revoked = await deleteKeys(tx, which);
  for (const { partner_id } of revoked)
    if (partner_id) await recordDisconnection(tx, await requirePartner(tx.db, partner_id), tx.registry.id);
  return revoked.length > 0;
}
