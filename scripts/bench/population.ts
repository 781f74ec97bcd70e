import { termsOf } from '#server/features/search/terms';
import { batchesOf } from '#server/platform/batches';
import { sqliteFileIn } from '#server/platform/db/open';
import type { Db } from '#server/platform/db/schema';
import { openSqlite } from '#server/platform/db/sqlite';
import { newId } from '#server/platform/ids';
import { registryTypes } from '#shared/vocabulary';
import { seededRandom } from './figures';
import type { BenchSite } from './site';

const words = (text: string): string[] => text.split(' ');
const stems = words(
  'Παπαδ Γεωργ Νικολ Βασιλ Δημητρ Αντων Θεοδωρ Μιχαλ Σταυρ Πετρ Αλεξ Μαρκ Λαμπρ Ζαχαρ Φωτ Χριστ Σπυρ Ηλι Μανωλ Ξεν',
);
const endings = words('όπουλος ίου άκης ίδης έας άτος έλης ούδης άρας όγλου');
const prefixes = [
  '',
  ...words('Καρα Χατζη Κοντο Μαυρο Δελη Μακρυ Γερο Παλαιο Μαστρο Καλο Ψαρο Χονδρο Βλαχο Αρχοντο'),
];

/** 3,000 made-up surnames, the commonest first. */
export const surnames = prefixes.flatMap((prefix) =>
  endings.flatMap((ending) => stems.map((stem) => `${prefix}${prefix ? stem.toLowerCase() : stem}${ending}`)),
);
export const firstNames = words(
  'Γιώργος Μαρία Δημήτρης Ελένη Κώστας Κατερίνα Γιάννης Βασιλική Νίκος Σοφία Παναγιώτης Αγγελική Βασίλης Γεωργία Χρήστος Δήμητρα Θανάσης Ειρήνη Μιχάλης Άννα Σπύρος Χριστίνα Αντώνης Ευαγγελία Στέλιος Δέσποινα Ηλίας Φωτεινή Πέτρος Όλγα',
);
export const cities = words(
  'Αθήνα Θεσσαλονίκη Πάτρα Ηράκλειο Λάρισα Βόλος Ιωάννινα Χανιά Καβάλα Ρόδος Σέρρες Καλαμάτα',
);

/** By Zipf's law: the commonest surname is 4% of all, which is more than any in Greece. */
export function pickOften(from: string[], random: () => number): string {
  return from[Math.floor(3 * ((from.length + 3) / 3) ** random()) - 3] ?? '';
}

export async function withDatabase<T>({ dataDir }: BenchSite, work: (db: Db) => Promise<T>): Promise<T> {
  const db = openSqlite(sqliteFileIn(dataDir));
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

/** Copies of one registry under other names, written straight to the database. Each gets `itemsEach` of its items. */
export function addRegistries(
  site: BenchSite,
  modelId: string,
  count: number,
  itemsEach = 0,
): Promise<string[]> {
  const random = seededRandom(count);
  return withDatabase(site, async (db) => {
    const model = await db
      .selectFrom('registries')
      .selectAll()
      .where('id', '=', modelId)
      .executeTakeFirstOrThrow();
    const modelItems = await db.selectFrom('items').selectAll().where('registry_id', '=', modelId).execute();
    const rows = Array.from({ length: count }, (_, index) => ({
      ...model,
      list_number: model.list_number + 1 + index,
      id: newId(),
      type: registryTypes[Math.floor(random() ** 2 * registryTypes.length)] ?? model.type,
      owner_name: pickOften(firstNames, random),
      owner_surname: pickOften(surnames, random),
      partner_name: pickOften(firstNames, random),
      partner_surname: pickOften(surnames, random),
      event_date: `2090-${String(1 + Math.floor(random() * 12)).padStart(2, '0')}-15`,
      home_address: model.home_address?.replace('Αθήνα', pickOften(cities, random)) ?? null,
    }));
    for (const batch of batchesOf(rows, 2000)) {
      const terms = batch.flatMap((row) => termsOf(row).map((term) => ({ ...term, registry_id: row.id })));
      const items = batch.flatMap((row) => {
        const first = Math.floor(random() * (modelItems.length - itemsEach));
        return modelItems
          .slice(first, first + itemsEach)
          .map((item) => ({ ...item, id: newId(), registry_id: row.id }));
      });
      await db.transaction().execute(async (trx) => {
        for (const part of batchesOf(batch, 500)) await trx.insertInto('registries').values(part).execute();
        for (const part of batchesOf(terms, 500)) await trx.insertInto('search_terms').values(part).execute();
        for (const part of batchesOf(items, 500)) await trx.insertInto('items').values(part).execute();
      });
    }
    return rows.map(({ id }) => id);
  });
}

/** The demo store has too few products for the longest list, so its items repeat. */
export function multiplyItems(site: BenchSite, registryId: string, times: number): Promise<void> {
  return withDatabase(site, async (db) => {
    const items = await db.selectFrom('items').selectAll().where('registry_id', '=', registryId).execute();
    for (let copy = 1; copy < times; copy++)
      await db
        .insertInto('items')
        .values(items.map((item) => ({ ...item, id: newId(), identity: newId() })))
        .execute();
  });
}
