import type { StaffConsent } from '#shared/contracts/staff-help';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { itemNames } from '../../registries/items/description';
import { itemsWithIds } from '../../registries/items/queries';
import type { RegistryTx } from '../../registries/lock-queries';
import { addedParts } from '../audit/details';
import { recordAction } from '../audit/service';
import { additionsTo, consentGivenAt, saveConsent } from './queries';

/** The history outlasts an erasure, so it does not name the owner. */
export async function setConsent(tx: RegistryTx, isGiven: boolean): Promise<void> {
  if (isGiven === ((await consentGivenAt(tx.db, tx.registry.id)) !== null)) return;
  await saveConsent(tx, isGiven);
  await recordAction(
    tx,
    { actor: null, action: isGiven ? 'consentGiven' : 'consentWithdrawn' },
    tx.registry.id,
  );
}

export async function describeConsent(
  ctx: AppContext,
  registryId: string,
  language: Language,
): Promise<StaffConsent> {
  const added = new Map<string, { quantity: number; at: string }>();
  for (const { at, detail } of await additionsTo(ctx.db, registryId)) {
    const { itemId } = addedParts(detail ?? '');
    const later = added.get(itemId);
    added.set(itemId, { quantity: (later?.quantity ?? 0) + 1, at: later?.at ?? at });
  }
  const nameOf = await itemNames(ctx, await itemsWithIds(ctx.db, [...added.keys()]));
  return {
    givenAt: await consentGivenAt(ctx.db, registryId),
    added: [...added].map(([itemId, entry]) => ({ itemId, name: nameOf(itemId, language), ...entry })),
  };
}
