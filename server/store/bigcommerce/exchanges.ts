import { z } from 'zod';
import type { UnitsByLine } from '../store';
import { contentOf, readMetafields, saveMetafield } from './metafields';
import { text } from './reply-parts';
import type { RestClient } from './rest-client';

const key = 'exchanges';

async function readRecord(rest: RestClient, orderId: number): Promise<{ id?: number; units: UnitsByLine }> {
  const found = (await readMetafields(rest, orderId)).find((metafield) => metafield.key === key);
  return { id: found?.id, units: found ? contentOf(found, z.record(z.string(), z.int())) : {} };
}

export async function readExchanges(rest: RestClient, orderId: number): Promise<UnitsByLine> {
  return (await readRecord(rest, orderId)).units;
}

export async function addStaffNote(rest: RestClient, orderId: number, note: string): Promise<void> {
  const path = `/v2/orders/${orderId}`;
  const { staff_notes: notes } = await rest.request({ method: 'GET', path }, z.object({ staff_notes: text }));
  if (notes.includes(note)) return;
  await rest.request(
    { method: 'PUT', path, body: { staff_notes: notes ? `${notes}\n${note}` : note } },
    z.unknown(),
  );
}

/** The note goes first, so that an exchange which can be read back is one that staff were told of. */
export async function recordExchanges(
  rest: RestClient,
  orderId: number,
  unitsByLine: UnitsByLine,
  note: string,
): Promise<void> {
  await addStaffNote(rest, orderId, note);
  const { id, units } = await readRecord(rest, orderId);
  const raised = Object.entries(unitsByLine).filter(
    ([lineId, count]) => count > (units[Number(lineId)] ?? 0),
  );
  if (raised.length > 0)
    await saveMetafield(rest, orderId, { id, key, content: { ...units, ...Object.fromEntries(raised) } });
}
