import type { Tables } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { eraseAccountDetails } from '../accounts/account-changes';
import { eraseGivers } from '../checkout/queries';
import { deleteDirectGifts } from '../direct-gifts/queries';
import { deleteQuestions } from '../invitations/answers/queries';
import { deleteDesign } from '../invitations/design/queries';
import { deleteEvent } from '../invitations/event/queries';
import { deleteGuests } from '../invitations/guests/queries';
import { deleteLink, deleteReplies } from '../invitations/reply-link/queries';
import { deleteShareFailures } from '../invitations/sharing/queries';
import { eraseEventsOf } from '../partners/feed/queries';
import { purgeKeptContact } from '../receiving/closing/kept-contact';
import { eraseBankAccounts } from '../registries/bank-account/state';
import { archiveRegistry, eraseRegistryDetails } from '../registries/lifecycle';
import { type RegistryTx, withRegistryLock } from '../registries/lock-queries';
import { deleteThanks } from '../registry-view/thanks/queries';
import { indexRegistry } from '../search/indexing';
import { saveConsent } from '../staff/help/queries';
import { deleteReports } from '../staff/management/abuse-queries';
import { deleteNotes } from '../staff/queries';
import { deleteAccount } from './deletion';
import type { ExportPart } from './export';

type Occasion = 'listDeleted' | 'accountErased';

interface PersonalData {
  /** The part of the owner's download that holds it, or why none does. */
  exported: ExportPart | { not: 'a secret' | "the shop's record" | 'a copy' | "not the owner's" };
  /** The step that erases it, or else the function that does so with other work, or how long it stays. */
  erased:
    | Partial<Record<Occasion, (tx: RegistryTx) => Promise<void>>>
    | { by: (...input: never[]) => Promise<void> }
    | { kept: string };
}

const credential: PersonalData = { exported: { not: 'a secret' }, erased: { by: deleteAccount } };
const passing: PersonalData = {
  exported: { not: 'a copy' },
  erased: { kept: 'until it expires or is done' },
};
const ofGivers: PersonalData = { exported: 'gifts', erased: { by: eraseGivers } };
const ofDeliveries: PersonalData = { exported: 'deliveries', erased: { by: purgeKeptContact } };
const ofStaff: PersonalData = { exported: { not: "the shop's record" }, erased: { kept: 'with the books' } };

/** What becomes of each table's personal data. Null is for a table that holds only ids, hashes and figures. */
const personalData: Record<keyof Tables, PersonalData | null> = {
  users: { exported: 'account', erased: { by: eraseAccountDetails } },
  former_emails: { exported: 'account', erased: { by: eraseAccountDetails } },
  sessions: credential,
  api_tokens: credential,
  account_codes: credential,
  second_factors: credential,
  staff_sessions: credential,
  address_proofs: passing,
  replies: passing,
  jobs: passing,
  digest_gifts: passing,
  started_lists: passing,
  authorization_codes: passing,
  flags: ofStaff,
  staff_actions: ofStaff,
  till_sales: ofStaff,

  registries: { exported: 'registry', erased: { by: eraseRegistryDetails } },
  registry_slugs: { exported: 'registry', erased: { by: eraseRegistryDetails } },
  items: { exported: 'items', erased: { by: eraseRegistryDetails } },
  registry_photos: { exported: 'photo', erased: { by: archiveRegistry } },
  setting_changes: ofStaff,
  site_pictures: null,
  item_pictures: { exported: 'funds', erased: { by: archiveRegistry } },
  owner_invitations: { exported: 'owners', erased: { by: archiveRegistry } },
  registry_keys: { exported: 'keys', erased: { by: archiveRegistry } },
  search_terms: { exported: { not: 'a copy' }, erased: { by: indexRegistry } },
  kept_contacts: { exported: { not: 'a copy' }, erased: { by: purgeKeptContact } },
  guests: {
    exported: 'guests',
    erased: { listDeleted: (tx) => deleteGuests(tx, 'registry_id', tx.registry.id) },
  },
  guest_questions: { exported: 'questions', erased: { listDeleted: deleteQuestions } },
  reply_links: { exported: 'replyLink', erased: { listDeleted: deleteLink } },
  link_replies: { exported: 'waitingReplies', erased: { listDeleted: deleteReplies } },
  invitation_designs: { exported: 'invitation', erased: { listDeleted: deleteDesign } },
  events: { exported: 'event', erased: { listDeleted: deleteEvent } },
  share_failures: { exported: 'undeliveredShares', erased: { listDeleted: deleteShareFailures } },
  bank_accounts: { exported: 'bankAccount', erased: { listDeleted: eraseBankAccounts } },
  direct_gifts: { exported: 'gifts', erased: { listDeleted: deleteDirectGifts } },
  thanks_wordings: { exported: 'thanksWording', erased: { listDeleted: deleteThanks } },
  thanks_groups: { exported: 'thanksGroups', erased: { listDeleted: deleteThanks } },
  staff_notes: { exported: 'staffNotes', erased: { accountErased: deleteNotes } },
  staff_consents: { exported: 'staffConsent', erased: { listDeleted: (tx) => saveConsent(tx, false) } },
  abuse_reports: { exported: { not: "not the owner's" }, erased: { accountErased: deleteReports } },
  feed_events: { exported: { not: 'a copy' }, erased: { accountErased: eraseEventsOf } },

  checkouts: ofGivers,
  orders: ofGivers,
  order_lines: ofGivers,
  deliveries: ofDeliveries,
  dispatches: ofDeliveries,
  gift_cards: { exported: 'giftCards', erased: { kept: 'with the books' } },
  ledger: ofStaff,
  closed_months: ofStaff,

  kept_values: null,
  branches: null,
  partners: null,
  partner_secrets: null,
  partner_events: null,
  rate_counts: null,
  known_offers: null,
  registry_owners: null,
  removed_owners: null,
  thanks_mails: null,
  thank_yous: null,
  suppressions: null,
  sending_usage: null,
  checkout_lines: null,
  card_spends: null,
  refund_reviews: null,
  refund_notices: null,
  line_places: null,
  delivery_lines: null,
  closings: null,
  item_quantities: null,
  completion_discounts: null,
  old_code_checks: null,
};

export function erasePersonalData(ctx: Platform, registryId: string, occasion: Occasion): Promise<void> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    for (const { erased } of Object.values(personalData).filter((data) => data !== null))
      if (!('by' in erased || 'kept' in erased)) await erased[occasion]?.(tx);
  });
}
