import { useState } from 'react';
import type { Item, ItemChanges } from '#shared/contracts/items';
import { changedFields, saveChanges } from '#client/lib/api/revisions';
import { useAttempt } from '#client/lib/api/use-attempt';
import { revalidateItems } from '#client/entities/registry/api';
import { addFund, editableItem, setFundPicture } from './api';

type FundFields = ItemChanges & { name: string };

interface FundSaving {
  /** The fund as it was last seen, once there is one. */
  saved: Item | undefined;
  /** The fields that another owner has changed meanwhile. Saving again overwrites them. */
  conflicts: (keyof ItemChanges)[];
  /** An undefined picture stays as it is. `madeEarlier` means that a try whose reply was lost made the fund. */
  save: (
    fields: FundFields,
    picture: Blob | null | undefined,
  ) => Promise<'saved' | 'conflict' | 'madeEarlier'>;
}

function fieldsOf({ name, note, targetCents, mostWanted }: Item): ItemChanges {
  return { name, note: note ?? '', targetCents: targetCents ?? null, mostWanted };
}

/** It remembers a fund that it has made, so that saving again after a refused picture makes no second one. */
export function useFundSaving(registryId: string, item: Item | undefined): FundSaving {
  const attempt = useAttempt();
  const [saved, setSaved] = useState(item);
  // What the form began with. Only what differs from it is sent, so another owner's other edits stay.
  const [base, setBase] = useState(item);
  const [conflicts, setConflicts] = useState<FundSaving['conflicts']>([]);

  const write = async (fields: FundFields): Promise<{ latest: Item | null; conflicts: typeof conflicts }> => {
    if (saved && base)
      return saveChanges(
        editableItem(registryId, saved),
        fieldsOf,
        saved,
        changedFields(fieldsOf(base), fields),
      );
    const { name, note, targetCents } = fields;
    return {
      latest: await attempt((key) => addFund(registryId, { name, note, targetCents }, key)),
      conflicts: [],
    };
  };

  const save: FundSaving['save'] = async (fields, picture) => {
    const { latest, conflicts: clashes } = await write(fields);
    if (!latest) {
      await revalidateItems();
      return 'madeEarlier';
    }
    setSaved(latest);
    setConflicts(clashes);
    if (clashes.length > 0) return 'conflict';
    setBase({ ...latest, ...fields, note: fields.note ?? null });
    if (picture !== undefined) await setFundPicture(registryId, latest.id, picture);
    return 'saved';
  };
  return { saved, conflicts, save };
}
