import { z } from 'zod';
import type { UnitsByLine } from '../store';
import { contentOf, readMetafields, saveMetafield } from './metafields';
import { completed, inWarehouse } from './order-statuses';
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

const closingNote = 'Gift list: completed, since nothing is left to ship.';

const head = z.object({ status_id: z.number(), staff_notes: text });

export const readHead = (rest: RestClient, orderId: number): Promise<z.output<typeof head>> =>
  rest.request({ method: 'GET', path: `/v2/orders/${orderId}` }, head);

async function writeNote(
  rest: RestClient,
  orderId: number,
  notes: string,
  note: string,
  change = {},
): Promise<void> {
  if (notes.includes(note)) return;
  const body = { ...change, staff_notes: notes ? `${notes}\n${note}` : note };
  await rest.request({ method: 'PUT', path: `/v2/orders/${orderId}`, body }, z.unknown());
}

export async function addStaffNote(rest: RestClient, orderId: number, note: string): Promise<void> {
  await writeNote(rest, orderId, (await readHead(rest, orderId)).staff_notes, note);
}

/** The note and the status change in one call, so the note proves that the order was closed before. */
export async function closeOrder(rest: RestClient, orderId: number): Promise<void> {
  const { status_id: statusId, staff_notes: notes } = await readHead(rest, orderId);
  if (inWarehouse.includes(statusId))
    await writeNote(rest, orderId, notes, closingNote, { status_id: completed });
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
