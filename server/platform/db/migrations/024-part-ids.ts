import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '../schema';

type Texts = Record<'en' | 'el', string>;

interface Fields {
  timeZone: string;
  parts: { dayOffset: number; time: string | null; place: Texts; address: Texts }[];
}

const digest = (text: string): string => createHash('sha256').update(text).digest('base64url');

const asTyped = (texts: Texts): Texts => texts;
const asRead = ({ en, el }: Texts): Texts => (en && el && en !== el ? { en, el } : { en: '', el: el || en });

/** How `guests.told_of` ends, after the date. */
function factsOf({ timeZone, parts }: Fields, form: (texts: Texts) => Texts): string {
  const facts = parts.map(({ dayOffset, time, place, address }) =>
    JSON.stringify([dayOffset, time, form(place), form(address)]),
  );
  return ` ${digest(JSON.stringify([timeZone, facts.sort()])).slice(0, 16)}`;
}

/** A part gets the id that its calendar entry had, and guests who were up to date stay so. */
export async function partIds(db: Db): Promise<void> {
  const { rows } = await sql<{
    registry_id: string;
    fields: string;
  }>`select registry_id, fields from events`.execute(db);
  for (const { registry_id: id, fields } of rows) {
    const event = JSON.parse(fields) as Fields;
    const parts = event.parts.map((part, index) => ({
      id: digest(`calendar ${id} ${index}`).slice(0, 32),
      ...part,
    }));
    const next = JSON.stringify({ ...event, parts, idsIssued: parts.length });
    await sql`update events set fields = ${next} where registry_id = ${id}`.execute(db);
    const [before, after] = [factsOf(event, asTyped), factsOf(event, asRead)];
    if (before !== after)
      await sql`update guests set told_of = replace(told_of, ${before}, ${after}) where registry_id = ${id}`.execute(
        db,
      );
  }
}
