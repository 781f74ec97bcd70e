import { longDate } from '#shared/calendar';
import type { Address } from '#shared/contracts/address';
import type { Language } from '#shared/languages';
import { paths } from '#shared/paths';
import type { Block, ListEntry } from '#server/platform/mail/layout';
import { type MailTemplate, queueMail } from '#server/platform/mail/template';
import type { Platform } from '#server/platform/platform';
import type { BranchRow } from '../../branches/queries';
import { readBranches, toBranch } from '../../branches/service';
import {
  type DeliveryRow,
  findDelivery,
  linesOfDeliveries,
  openStatuses,
} from '../../custody/delivery-queries';
import { contactsOf } from '../../registries/contacts/service';
import { type ItemNamer, namerOf } from '../../registries/items/description';
import { type RegistryTx, withRegistryLock } from '../../registries/lock-queries';
import type { RegistryRow } from '../../registries/queries';
import { readAddress } from '../../registries/rules';
import { addressLine, unitList } from './description';
import { parcelsOf } from './tracking';

type DeliveryEvent =
  | 'dispatched'
  | 'tracked'
  | 'branchChosen'
  | 'requestedUnasked'
  | 'arrangedByStaff'
  | 'cancelledByStaff'
  | 'emptied';

interface DeliveryFacts {
  event: DeliveryEvent;
  registry: RegistryRow;
  delivery: DeliveryRow;
  goods: ListEntry[];
  shop: Address | null;
  branch: BranchRow | null;
}

/** Where a delivery that has not left is going. */
export function destinationText(
  { address, not_before }: DeliveryRow,
  shop: Address | null,
  branch: BranchRow | null,
  language: Language,
): string {
  const place = readAddress(address);
  const where = branch ? `${branch.name}, ${branch.address}` : shop && addressLine(shop);
  const at = where ? ` (${where})` : '';
  const hours = branch ? `\n${words[language].hours}: ${toBranch(branch, language).hours}` : '';
  const from = not_before && longDate(not_before, language);
  return language === 'en'
    ? `${place ? `They will be sent to ${addressLine(place)}` : `They will wait for you at the shop${at}`}${from ? `, not before ${from}` : ''}.${hours}`
    : `${place ? `Θα σταλούν στη διεύθυνση ${addressLine(place)}` : `Θα σας περιμένουν στο κατάστημα${at}`}${from ? `, όχι πριν από τις ${from}` : ''}.${hours}`;
}

const words = {
  en: {
    dispatched: ['Your gifts are on their way', 'These gifts have left the shop:'],
    tracked: [
      'New tracking details for your gifts',
      'The shop has updated the tracking details of these gifts, which replace any earlier ones:',
    ],
    branchChosen: ['Where to pick up your gifts', 'You have asked to pick up these gifts:'],
    pickedUp: ['You have picked up your gifts', 'These gifts were handed over at the shop:'],
    requestedUnasked: [
      'The shop is getting your gifts ready',
      'So that nothing is left behind, we have asked the shop for these gifts:',
    ],
    arrangedByStaff: [
      'The shop has arranged your delivery',
      'The shop’s staff have arranged a delivery of these gifts:',
    ],
    cancelledByStaff: [
      'Your delivery was cancelled',
      'The shop’s staff have cancelled a delivery. The shop still holds these gifts:',
    ],
    emptied: [
      'Your delivery was cancelled',
      'The payment for the gifts in your delivery was refunded or is disputed, so there is nothing to send. If it is paid again, the gifts are held for you, and you can ask for them once more.',
    ],
    hours: 'Opening hours',
    tracking: 'Tracking number',
    track: 'Track the parcel',
    page: 'See your gifts',
  },
  el: {
    dispatched: ['Τα δώρα σας είναι καθ’ οδόν', 'Αυτά τα δώρα έφυγαν από το κατάστημα:'],
    tracked: [
      'Νέα στοιχεία αποστολής για τα δώρα σας',
      'Το κατάστημα ενημέρωσε τα στοιχεία αποστολής αυτών των δώρων. Ισχύουν στη θέση όσων είχατε λάβει:',
    ],
    branchChosen: ['Από πού θα παραλάβετε τα δώρα σας', 'Ζητήσατε να παραλάβετε αυτά τα δώρα:'],
    pickedUp: ['Παραλάβατε τα δώρα σας', 'Αυτά τα δώρα παραδόθηκαν στο κατάστημα:'],
    requestedUnasked: [
      'Το κατάστημα ετοιμάζει τα δώρα σας',
      'Για να μη μείνει τίποτα πίσω, ζητήσαμε από το κατάστημα αυτά τα δώρα:',
    ],
    arrangedByStaff: [
      'Το κατάστημα κανόνισε την παράδοσή σας',
      'Το προσωπικό του καταστήματος κανόνισε την παράδοση αυτών των δώρων:',
    ],
    cancelledByStaff: [
      'Η παράδοσή σας ακυρώθηκε',
      'Το προσωπικό του καταστήματος ακύρωσε μια παράδοση. Το κατάστημα εξακολουθεί να φυλάει αυτά τα δώρα:',
    ],
    emptied: [
      'Η παράδοσή σας ακυρώθηκε',
      'Η πληρωμή για τα δώρα της παράδοσής σας επιστράφηκε ή αμφισβητείται, οπότε δεν υπάρχει κάτι να σταλεί. Αν πληρωθούν ξανά, θα τα φυλάξουμε και θα μπορείτε να τα ζητήσετε πάλι.',
    ],
    hours: 'Ωράριο',
    tracking: 'Αριθμός αποστολής',
    track: 'Παρακολούθηση αποστολής',
    page: 'Τα δώρα σας',
  },
} as const;

export const giftsPageLink = ({ id, deleted_at }: RegistryRow, language: Language): Block[] =>
  deleted_at ? [] : [{ action: words[language].page, path: paths.gifts(id) }];

function deliveryMailIn(language: Language): MailTemplate<DeliveryFacts>[Language] {
  const said = words[language];
  return ({ event, registry, delivery, goods, shop, branch }) => {
    const { method, status, carrier } = delivery;
    const [subject, opening] = said[event === 'dispatched' && method === 'pickup' ? 'pickedUp' : event];
    const blocks: Block[] = goods.length > 0 ? [opening, { list: goods }] : [opening];
    if (openStatuses.includes(status)) blocks.push(destinationText(delivery, shop, branch, language));
    for (const { trackingNumber, trackingUrl } of parcelsOf(delivery)) {
      blocks.push(`${said.tracking}: ${trackingNumber}${carrier ? ` (${carrier})` : ''}`);
      if (trackingUrl) blocks.push({ action: said.track, path: trackingUrl });
    }
    return { subject, blocks: [...blocks, ...giftsPageLink(registry, language)] };
  };
}

const deliveryMail: MailTemplate<DeliveryFacts> = { en: deliveryMailIn('en'), el: deliveryMailIn('el') };

export async function mailDelivery(
  tx: RegistryTx,
  delivery: DeliveryRow,
  event: DeliveryEvent,
  nameOf: ItemNamer,
): Promise<void> {
  const { db, registry, config } = tx;
  const lines = await linesOfDeliveries(db, [delivery.id]);
  const branchOf = await readBranches(db);
  for (const contact of await contactsOf(db, registry.id))
    await queueMail(tx, contact, deliveryMail, {
      event,
      registry,
      delivery,
      goods: unitList(lines, nameOf, contact.language),
      shop: config.holdingAddress,
      branch: branchOf(delivery.branch_id),
    });
}

export async function mailEmptiedDelivery(platform: Platform, deliveryId: string): Promise<void> {
  const delivery = await findDelivery(platform.db, deliveryId);
  if (delivery)
    await withRegistryLock(platform, delivery.registry_id, (tx) =>
      mailDelivery(
        tx,
        delivery,
        'emptied',
        namerOf([], () => []),
      ),
    );
}
