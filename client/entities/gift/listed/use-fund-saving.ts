import { useState } from 'react';
import type { Item, ItemChanges } from '#shared/contracts/items';
import type { Attempt } from '#client/lib/api/request';
import { changedFields, saveChanges } from '#client/lib/api/revisions';
import { addFund, editableItem, setFundPicture } from './api';

type FundFields = Omit<ItemChanges, 'url' | 'priceCents'> & { name: string };

interface FundSaving {
  /** The fund as it was last seen, once there is one. */
  saved: Item | undefined;
  /** The fields that another owner has changed meanwhile. Saving again overwrites them. */
  conflicts: (keyof ItemChanges)[];
  /** An undefined picture stays as it is. Answers false on a conflict. */
  save: (fields: FundFields, picture: Blob | null | undefined, attempt: Attempt) => Promise<boolean>;
}

function fieldsOf({ typedName, note, targetCents, mostWanted }: Item): ItemChanges {
  return {
    name: typedName?.name,
    nameTranslation: typedName?.translation ?? '',
    note: note ?? '',
    targetCents: targetCents ?? null,
    mostWanted,
  };
}

/** It remembers a fund that it has made, so that saving again after a refused picture makes no second one. */
export function useFundSaving(registryId: string, item: Item | undefined): FundSaving {
  const [saved, setSaved] = useState(item);
  // What the form began with. Only what differs from it is sent, so another owner's other edits stay.
  const [base, setBase] = useState(item);
  const [conflicts, setConflicts] = useState<FundSaving['conflicts']>([]);

  const save: FundSaving['save'] = async (fields, picture, attempt) => {
    const { name, nameTranslation, note, targetCents } = fields;
    const { latest, conflicts: clashes } =
      saved && base
        ? await saveChanges(
            editableItem(registryId, saved),
            fieldsOf,
            saved,
            changedFields(fieldsOf(base), fields),
          )
        : {
            latest: await addFund(registryId, { name, nameTranslation, note, targetCents }, attempt),
            conflicts: [],
          };
    setSaved(latest);
    setConflicts(clashes);
    if (clashes.length > 0) return false;
    setBase({
      ...latest,
      ...fields,
      note: note ?? null,
      typedName: { name, translation: nameTranslation ?? null },
    });
    if (picture !== undefined) await setFundPicture(registryId, latest.id, picture);
    return true;
  };
  return { saved, conflicts, save };
}
