import type { EventData, EventType } from '#shared/contracts/feed';
import { holdsIban } from '#shared/rules/iban';
import { timestamp } from '#server/platform/clock';
import { newId } from '#server/platform/ids';
import type { Tx } from '#server/platform/transaction';
import { findPartner, type PartnerRow, partnersConnectedTo } from '../queries';
import { queueWebhooks } from '../webhooks/delivery';
import { addToFeed, allKeys, appendEvent, takeListFromFeed } from './queries';

// An event is saved in the transaction that causes it, so both happen or neither does.

type ListEvent = Exclude<Extract<EventType, `${'gift' | 'registry'}.${string}`>, 'registry.disconnected'>;
type CheckoutEvent = Extract<EventType, `checkout.${string}`>;

interface Audience {
  partners: PartnerRow[];
  /** Which of the list's keys read it. */
  reader?: string | null;
  /** The partners lose it when this list is disconnected. */
  connectedId?: string;
}

interface Data {
  registryId?: string | null;
  giverName?: string | null;
  reference?: string | null;
}

async function record(
  tx: Tx,
  type: EventType,
  { giverName, reference, ...data }: Data,
  { partners, reader = null, connectedId }: Audience,
): Promise<string> {
  const [id, at] = [`evt_${newId()}`, timestamp(tx.clock)];
  const number = await appendEvent(tx, {
    id,
    type,
    at,
    registry_id: data.registryId ?? null,
    reader,
    data: JSON.stringify(data),
    // A guest can type anything as their name.
    personal: JSON.stringify({ giverName: giverName && holdsIban(giverName) ? null : giverName, reference }),
  });
  for (const partner of partners) {
    const dueAt = partner.webhook_url ? at : null;
    await addToFeed(tx, {
      partner_id: partner.id,
      event_number: number,
      connected_id: connectedId ?? null,
      due_at: dueAt,
    });
    if (dueAt) await queueWebhooks(tx, partner.id);
  }
  return id;
}

/** For the list's keys and connected partners. Of a deleted list there is no more news. */
export async function recordListEvent<Type extends ListEvent>(
  tx: Tx & { registry: { id: string; deleted_at: string | null } },
  type: Type,
  data: Omit<EventData<Type>, 'registryId'>,
): Promise<void> {
  const { id: registryId, deleted_at } = tx.registry;
  if (deleted_at) return;
  await record(
    tx,
    type,
    { registryId, ...data },
    {
      partners: await partnersConnectedTo(tx.db, registryId),
      reader: allKeys,
      connectedId: type === 'registry.deleted' ? undefined : registryId,
    },
  );
}

/** Only for whoever made the checkout, since its id can change it. */
export async function recordCheckoutEvent(
  tx: Tx,
  maker: { partner_id: string | null; key_id: string | null },
  type: CheckoutEvent,
  data: EventData<CheckoutEvent>,
): Promise<void> {
  const partner = maker.partner_id ? await findPartner(tx.db, maker.partner_id) : undefined;
  await record(tx, type, data, { partners: partner ? [partner] : [], reader: maker.key_id });
}

/** The partner loses the list's events, sent or not, and is told. */
export async function recordDisconnection(tx: Tx, partner: PartnerRow, registryId: string): Promise<void> {
  await takeListFromFeed(tx, partner.id, registryId);
  await record(tx, 'registry.disconnected', { registryId }, { partners: [partner] });
}

/** Answers with the event's id. The caller sends it, so that it is tried only once. */
export function recordTest(tx: Tx, partner: PartnerRow): Promise<string> {
  return record(tx, 'webhook.test', {}, { partners: [{ ...partner, webhook_url: null }] });
}
