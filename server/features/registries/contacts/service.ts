import type { Address } from '#shared/contracts/address';
import { daysContactIsKept } from '#shared/limits';
import { day, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import type { Recipient } from '#server/platform/mail/mailer';
import { fullName } from '../../accounts/service';
import type { RegistryTx } from '../lock-queries';
import { ownersOf, type RegistryRow } from '../queries';
import { readAddress } from '../rules';
import { findKeptContact, saveKeptContact } from './queries';

export interface Contact extends Recipient {
  name: string;
  isConfirmed: boolean;
}

/** Whom to write to about a list: its owners, or else whoever is kept for it after their account was erased. */
export async function contactsOf(db: Db, registryId: string): Promise<Contact[]> {
  const owners = (await ownersOf(db, registryId)).filter((owner) => owner.email.includes('@'));
  if (owners.length > 0)
    return owners.map((owner) => ({
      name: fullName(owner),
      email: owner.email,
      language: owner.language,
      isConfirmed: owner.email_confirmed_at !== null,
    }));
  const kept = await findKeptContact(db, registryId);
  return kept
    ? [
        {
          name: kept.name,
          email: kept.email,
          language: kept.language,
          isConfirmed: kept.email_confirmed === 1,
        },
      ]
    : [];
}

/** A card's code goes only to an address that is known to work. */
export async function payeesOf(db: Db, registryId: string): Promise<Contact[]> {
  return (await contactsOf(db, registryId)).filter(({ isConfirmed }) => isConfirmed);
}

interface Addresses {
  gifts: Address | null;
  equipment: Address | null;
}

export async function addressesOf(db: Db, registry: RegistryRow): Promise<Addresses> {
  const kept = registry.deleted_at ? await findKeptContact(db, registry.id) : undefined;
  const gifts = kept?.gifts_address ?? registry.gifts_address ?? registry.home_address;
  const equipment = kept?.equipment_address ?? registry.equipment_address ?? registry.home_address ?? gifts;
  return { gifts: readAddress(gifts), equipment: readAddress(equipment) };
}

/** Keeps a way to reach the owner of a list that is being deleted. The sweep erases it once nothing more can come. */
export async function keepContact(tx: RegistryTx, contact?: Contact): Promise<void> {
  const { db, registry } = tx;
  const [founder] = contact ? [contact] : await contactsOf(db, registry.id);
  if (!founder) return;
  const { gifts, equipment } = await addressesOf(db, registry);
  await saveKeptContact(tx, {
    registry_id: registry.id,
    name: founder.name,
    email: founder.email,
    email_confirmed: founder.isConfirmed ? 1 : 0,
    language: founder.language,
    gifts_address: gifts && JSON.stringify(gifts),
    equipment_address: equipment && JSON.stringify(equipment),
    keep_until:
      (await findKeptContact(db, registry.id))?.keep_until ?? timestamp(tx.clock, daysContactIsKept * day),
  });
}
