import type { Gift } from '#shared/contracts/gifts';
import type { Language } from '#shared/languages';
import type { DirectForm } from '#shared/vocabulary';
import type { AppContext } from '#server/app-context';
import { describeKnownItems, giftOfMoney } from '../registries/items/description';
import { itemsWithIds } from '../registries/items/queries';
import type { DirectGiftRow } from './queries';
import { referenceOf } from './transfers';

interface Form extends Pick<Gift, 'kind' | 'takes'> {
  whileExpected: Gift['status'];
  name: Record<Language, string>;
}

const forms: Record<DirectForm, Form> = {
  promise: {
    kind: 'outside',
    takes: 'promise',
    whileExpected: 'promised',
    name: { en: 'A present', el: 'Δώρο' },
  },
  present: {
    kind: 'present',
    takes: 'units',
    whileExpected: 'promised',
    name: { en: 'A present', el: 'Δώρο' },
  },
  envelope: {
    kind: 'envelope',
    takes: 'amount',
    whileExpected: 'declared',
    name: giftOfMoney,
  },
  transfer: {
    kind: 'transfer',
    takes: 'amount',
    whileExpected: 'declared',
    name: giftOfMoney,
  },
};

export async function describeDirectGifts(
  { db, catalog }: AppContext,
  rows: DirectGiftRow[],
  language: Language,
): Promise<Gift[]> {
  const itemIds = rows.flatMap(({ item_id }) => item_id ?? []);
  const items = await describeKnownItems(
    catalog,
    itemIds.length > 0 ? await itemsWithIds(db, itemIds) : [],
    language,
  );
  return rows.map((row): Gift => {
    const { kind, takes, whileExpected, name } = forms[row.form];
    const item = items.get(row.item_id ?? '');
    return {
      id: row.id,
      kind,
      takes,
      name: row.description ?? item?.name ?? name[language],
      description: row.description,
      primaryImage: item?.primaryImage ?? null,
      selectedOptions: item?.selectedOptions ?? [],
      itemId: row.item_id,
      orderId: null,
      status: row.state === 'received' ? 'received' : whileExpected,
      reference: row.form === 'transfer' && row.visitor_id ? referenceOf(row) : undefined,
      givenAt: row.given_at,
      giverName: row.giver_name,
      giverEmail: row.giver_email,
      wishes: row.wishes,
      quantity: row.quantity,
      amountCents: row.amount_cents,
      refundedCents: 0,
      thanked: row.thanked_at !== null,
    };
  });
}
