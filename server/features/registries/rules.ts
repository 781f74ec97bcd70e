import { addDays, startInAthens } from '#shared/calendar';
import type { Address } from '#shared/contracts/address';
import type { Registry, RegistryChanges } from '#shared/contracts/registries';
import { facadeBase } from '#shared/facade';
import { daysOpenAfterEvent } from '#shared/limits';
import { paths } from '#shared/paths';
import { inLanguage } from '#shared/rules/translation';
import { invalidField } from '#server/platform/problem';
import { revisionOf } from '#server/platform/revision';
import { moneyAmountsOf, writeMoneyAmounts } from './money-amounts';
import type { PhotoSize } from './photo/queries';
import type { RegistryRow, RegistryUpdate } from './queries';

/** The end of the end date, in Athens. */
export function closesAt({ end_date }: Pick<RegistryRow, 'end_date'>): Date | null {
  return end_date ? startInAthens(addDays(end_date, 1)) : null;
}

export function isOpen(registry: RegistryRow, now: Date): boolean {
  const end = closesAt(registry);
  return !registry.closed_at && !registry.deleted_at && (!end || now < end);
}

/** Its last owner's account is gone, and with it every name. */
export function isErased(registry: RegistryRow): boolean {
  return registry.name === '';
}

export function ownerNames({
  owner_name,
  owner_surname,
  partner_name,
  partner_surname,
}: RegistryRow): string {
  const partner = [partner_name, partner_surname].filter(Boolean).join(' ');
  return `${owner_name} ${owner_surname}${partner && ` & ${partner}`}`;
}

export function firstNames({ owner_name, partner_name }: RegistryRow): string {
  return [owner_name, partner_name].filter(Boolean).join(' & ');
}

export function publicPath({ id, slug, privacy }: RegistryRow): string {
  return paths.registry(privacy === 'public' ? slug : id);
}

export function readAddress(json: string | null): Address | null {
  return json ? (JSON.parse(json) as Address) : null;
}

function writeAddress(address: Address | null | undefined): string | null | undefined {
  return address && JSON.stringify(address);
}

/** Leaves out what is absent, so that it stays unchanged. */
function toColumns(changes: RegistryChanges): RegistryUpdate {
  const columns: RegistryUpdate = {
    type: changes.type,
    name: changes.name,
    owner_name: changes.ownerName,
    owner_surname: changes.ownerSurname,
    partner_name: changes.partnerName,
    partner_surname: changes.partnerSurname,
    message: changes.message,
    welcome_text: changes.welcomeText,
    welcome_translation: changes.welcomeTranslation,
    guest_count: changes.guestCount,
    event_date: changes.eventDate,
    privacy: changes.privacy,
    searchable: changes.searchable === undefined ? undefined : changes.searchable ? 1 : 0,
    takes_money: changes.takesMoney === undefined ? undefined : changes.takesMoney ? 1 : 0,
    money_amounts: changes.moneyAmountsCents && writeMoneyAmounts(changes.moneyAmountsCents),
    delivery: changes.delivery,
    home_address: writeAddress(changes.homeAddress),
    gifts_address: writeAddress(changes.giftsAddress),
    equipment_address: writeAddress(changes.equipmentAddress),
  };
  return Object.fromEntries(Object.entries<unknown>(columns).filter(([, value]) => value !== undefined));
}

/** An end date that the owner chose stands, unless the event moves past it. Otherwise it follows the event. */
function endDateColumns(registry: RegistryRow, asked: string | null | undefined): RegistryUpdate {
  const eventDate = registry.event_date;
  const isChosen = asked === undefined || asked === registry.end_date ? registry.end_date_chosen : true;
  const chosen = isChosen ? (asked === undefined ? registry.end_date : asked) : null;
  const isBeforeEvent = chosen !== null && eventDate !== null && chosen < eventDate;
  if (isBeforeEvent && chosen !== registry.end_date) throw invalidField('endDate', 'before_event');
  if (chosen && !isBeforeEvent) return { end_date: chosen, end_date_chosen: 1 };
  return { end_date: eventDate && addDays(eventDate, daysOpenAfterEvent), end_date_chosen: 0 };
}

export function withChanges(registry: RegistryRow, changes: RegistryChanges): RegistryRow {
  const changed = { ...registry, ...toColumns(changes) };
  const needsHome =
    changed.type !== 'group-activity' || (changed.delivery === 'address' && !changed.gifts_address);
  if (needsHome && !changed.home_address) throw invalidField('homeAddress', 'required');
  return { ...changed, ...endDateColumns(changed, changes.endDate) };
}

export function photoUrl({ id, photo_tag }: RegistryRow, size: PhotoSize): string | null {
  return photo_tag && `${facadeBase}/registries/${id}/photo?size=${size}&v=${photo_tag}`;
}

function translatedWelcome({
  welcome_text: text,
  welcome_translation: translation,
}: RegistryRow): Pick<Registry, 'welcomeTranslation' | 'welcomeByLanguage'> {
  if (!translation) return {};
  return {
    welcomeTranslation: translation,
    welcomeByLanguage: { en: inLanguage(text, translation, 'en'), el: inLanguage(text, translation, 'el') },
  };
}

/** What `shows_programme` can say that visitors see. */
export const programmeBits = { parts: 1, goodToKnow: 2 };

export function toRegistry(row: RegistryRow, isOwner: boolean, now: Date): Registry {
  const addresses = isOwner && {
    homeAddress: readAddress(row.home_address),
    giftsAddress: readAddress(row.gifts_address),
    equipmentAddress: readAddress(row.equipment_address),
  };
  const registry: Omit<
    Registry,
    'revision' | 'theme' | 'photoFocus' | 'takesMoney' | 'takesTransfers' | 'moneyAmountsCents'
  > = {
    id: row.id,
    slug: row.slug,
    name: row.name,
    type: row.type,
    ownerName: row.owner_name,
    ownerSurname: row.owner_surname,
    partnerName: row.partner_name,
    partnerSurname: row.partner_surname,
    message: row.message,
    welcomeText: row.welcome_text,
    ...translatedWelcome(row),
    thumbnail: photoUrl(row, 'thumbnail'),
    photo: photoUrl(row, 'large'),
    guestCount: row.guest_count,
    eventDate: row.event_date,
    endDate: row.end_date,
    privacy: row.privacy,
    searchable: row.searchable === 1,
    status: isOpen(row, now) ? 'open' : 'closed',
    delivery: row.delivery,
    isOwner,
    ...addresses,
  };
  return {
    ...registry,
    revision: revisionOf(registry),
    theme: row.theme,
    photoFocus: { x: row.photo_focus_x, y: row.photo_focus_y },
    takesMoney: row.takes_money === 1,
    takesTransfers: row.takes_transfers === 1,
    moneyAmountsCents: moneyAmountsOf(row),
    showsProgramme: (row.shows_programme & programmeBits.parts) > 0,
    showsGoodToKnow: (row.shows_programme & programmeBits.goodToKnow) > 0,
    suspended: row.suspended_at ? true : undefined,
    listNumber: isOwner || isOpen(row, now) ? row.list_number : undefined,
  };
}

/** Only a Group Activity can be without an address. */
export function canReceiveGoods({ home_address, gifts_address, delivery }: RegistryRow): boolean {
  return Boolean(home_address ?? gifts_address) || delivery === 'hold';
}
