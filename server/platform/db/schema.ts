import type { Generated, Kysely } from 'kysely';
import type { Language } from '#shared/languages';
import type {
  AbuseReason,
  Delivery,
  DeliveryMethod,
  DeliveryStatus,
  DirectForm,
  PhoneChannel,
  Privacy,
  RegistryType,
  StaffAction,
  StaffRole,
  Theme,
  WebhookOutcome,
} from '#shared/vocabulary';
import type { PaymentStatus } from '../../store/store';

// Only text, integers and bytes, so that the same SQL runs on SQLite and PostgreSQL.
type Instant = string;
type CalendarDate = string;
type Json = string;
type Flag = 0 | 1;

type CheckoutState = 'creating' | 'open' | 'awaitingPayment' | 'paid' | 'expired';
export type StoredItemKind = 'product' | 'group' | 'virtual' | 'giftCard' | 'outside';
/** `features/ledger/entry-types.ts` says what each means. */
export type LedgerType =
  | 'purchase'
  | 'return'
  | 'contribution'
  | 'reversal'
  | 'collect'
  | 'correction'
  | 'writeOff'
  | 'writeOffCancelled'
  | 'exchange'
  | 'exchangeReversal';

export type SearchField = 'given' | 'surname' | 'title' | 'city' | 'phone';

export interface Tables {
  kept_values: { name: string; value: string };
  jobs: {
    id: string;
    kind: string;
    payload: Json;
    /** Jobs with the same key never run side by side. */
    key: string | null;
    /** The key while the job has not started, so that one waiting job serves many requests. */
    waiting_key: string | null;
    /** Which workers run it; see `jobs/pools.ts`. */
    pool: string;
    /** In a lane, each sender's messages are numbered, and the lowest number goes first. */
    sender: string | null;
    turn: number;
    run_at: Instant;
    attempts: number;
    lease_until: Instant | null;
    last_error: string | null;
    dead_at: Instant | null;
    created_at: Instant;
  };
  flags: {
    key: string;
    kind: string;
    message: string;
    raised_at: Instant;
    resolved_at: Instant | null;
    /** An operator closed it, although its cause may still be there. */
    dismissed: Flag;
    mailed_at: Instant | null;
  };
  replies: {
    key_hash: string;
    user_id: string;
    request_hash: string;
    /** Null while the first request is still running. */
    body: Json | null;
    expires_at: Instant;
  };
  rate_counts: { key_hash: string; hits: number; resets_at: Instant };
  sessions: { id_hash: string; user_id: string | null; data: Json; expires_at: Instant };

  branches: {
    id: string;
    name: string;
    /** One line. It and the hours are empty for a branch that a restore forgot and a sale brought back. */
    address: string;
    hours: string;
    english_hours: string | null;
    closed_at: Instant | null;
  };
  users: {
    id: string;
    email: string;
    first_name: string;
    last_name: string;
    phone: string | null;
    password_hash: string;
    language: Language;
    email_confirmed_at: Instant | null;
    pending_email: string | null;
    staff_role: StaffRole | null;
    /** Where a member of staff works. */
    branch_id: string | null;
    gift_mails: 'each' | 'daily';
    /** When they agreed that the shop may contact them with offers. */
    marketing_since: Instant | null;
    created_at: Instant;
    /** From here on nobody can sign in; the details are erased once the money is paid out. */
    deleted_at: Instant | null;
  };
  /** Kept so that deleting the account can take them off the newsletter too. */
  former_emails: { user_id: string; email: string };
  api_tokens: { token_hash: string; user_id: string; expires_at: Instant };
  account_codes: {
    code_hash: string;
    user_id: string;
    purpose: 'confirmEmail' | 'resetPassword';
    email: string;
    created_at: Instant;
    expires_at: Instant;
  };
  /** A sign-up or a change of address that waits for its six digits. */
  address_proofs: {
    id_hash: string;
    email: string;
    /** The account to be made. Null for a change of address. */
    sign_up: Json | null;
    code_hash: string;
    wrong_tries: number;
    sent_at: Instant;
  };

  known_offers: { key: string; offer: Json; listed: Flag };

  registries: {
    id: string;
    version: number;
    list_number: number;
    slug: string;
    type: RegistryType;
    name: string;
    owner_name: string;
    owner_surname: string;
    partner_name: string | null;
    partner_surname: string | null;
    message: string | null;
    welcome_text: string | null;
    welcome_translation: string | null;
    /** Changes with the photo, so that its URL does. */
    photo_tag: string | null;
    guest_count: number;
    event_date: CalendarDate | null;
    end_date: CalendarDate | null;
    /** Otherwise the end date follows the event date. */
    end_date_chosen: Flag;
    reminded_for: CalendarDate | null;
    privacy: Privacy;
    searchable: Flag;
    /** Repeats the event's own setting, so that the list's page need not ask for a programme that is not there. */
    /** A sum of `programmeBits`. */
    shows_programme: number;
    /** Guests can give money although no gift card is listed. */
    takes_money: Flag;
    /** The owner's own amounts, in cents. Null leaves them to the event's type. */
    money_amounts: Json | null;
    /** Repeats that a bank account is shown, so that the list's page need not ask. */
    takes_transfers: Flag;
    /** Repeats what stands paid in the ledger, so that staff can filter lists by it. */
    paid_cents: number;
    theme: Theme;
    /** In per cent of the photo's width and height. */
    photo_focus_x: number;
    photo_focus_y: number;
    delivery: Delivery | null;
    home_address: Json | null;
    gifts_address: Json | null;
    equipment_address: Json | null;
    created_at: Instant;
    closed_at: Instant | null;
    /** By the operator. */
    suspended_at: Instant | null;
    suspension_reason: string | null;
    deleted_at: Instant | null;
  };
  removed_owners: { registry_id: string; user_id: string };
  registry_owners: { registry_id: string; user_id: string; role: 'founder' | 'partner' };
  registry_slugs: { slug: string; registry_id: string };
  registry_photos: { registry_id: string; thumbnail: Buffer; large: Buffer; preview: Buffer | null };
  owner_invitations: { registry_id: string; email: string; code_hash: string; expires_at: Instant };
  registry_keys: {
    id: string;
    registry_id: string;
    created_by: string;
    key_hash: string;
    name: string;
    /** Set on the key that a partner got by connecting the list. */
    partner_id: string | null;
    created_at: Instant;
  };
  items: {
    id: string;
    registry_id: string;
    /** Kind, product, variant and options in one comparable text. */
    identity: string;
    position: number;
    kind: StoredItemKind;
    product_id: number;
    variant_id: number | null;
    options: Json;
    quantity: number;
    /** A gift card's suggested amount, or the unit price behind a frozen target. */
    own_price_cents: number | null;
    frozen_target_cents: number | null;
    received_elsewhere: number;
    most_wanted: Flag;
    /** A cart in some guest's browser may still hold it as the other kind. */
    has_changed_kind: Flag;
    note: string | null;
    /** The owner's own name for a fund or a gift from elsewhere. It is empty once the registry has been erased. */
    fund_name: string | null;
    name_translation: string | null;
    fund_target_cents: number | null;
    /** Where a gift from elsewhere is sold. */
    link: string | null;
    picture_tag: string | null;
    created_at: Instant;
    archived_at: Instant | null;
  };
  /** Values are JSON. */
  setting_changes: {
    id: number;
    name: string;
    value: string;
    value_before: string;
    staff_id: string;
    changed_at: Instant;
  };
  site_pictures: { id: string; picture: Buffer; created_at: Instant };
  item_pictures: { item_id: string; registry_id: string; picture: Buffer };

  bank_accounts: {
    id: string;
    registry_id: string;
    /** A `removed` row has no details. It makes the next account a replacement. */
    state: 'unconfirmed' | 'waiting' | 'shown' | 'hidden' | 'removed';
    iban: string;
    holder: string;
    author_id: string;
    /** When one that is `waiting` takes over. */
    shows_at: Instant | null;
    /** The last restore when it was confirmed. A later one may have brought it back from the dead. */
    restored_to: Instant | null;
  };

  search_terms: { term: string; field: SearchField; registry_id: string };

  guests: {
    id: string;
    registry_id: string;
    position: number;
    name: string;
    email: string | null;
    phone: string | null;
    party_size: number;
    language: Language;
    /** The key in the guest's personal link. */
    token: string;
    status: 'notSent' | 'queued' | 'sent' | 'failed' | 'unsubscribed';
    invited_by: string | null;
    /** How many will come: 0 is a no, and null no answer yet. */
    rsvp_party_size: number | null;
    rsvp_note: string | null;
    group_name: string | null;
    table_name: string | null;
    /** The owners' own, which the guest never sees. */
    notes: string | null;
    /** How many of the party are children. */
    children: number;
    /** Where an owner last opened the message. Whether it was then sent is not known. */
    opened_in: PhoneChannel | null;
    handed_over_at: Instant | null;
    reminded_at: Instant | null;
    rsvp_diet: string | null;
    rsvp_by_owner: Flag;
    /** The time and place that the guest last heard of, from `whenAndWhere`. Null until they are invited. */
    told_of: string | null;
    /** The ids of the parts that they are invited to, or null for all. */
    part_ids: Json | null;
    /** Children, parts and answers to questions, as far as the guest gave them. */
    rsvp_details: Json | null;
    /** How many of the party the answer speaks for. Any who were added later have not answered. */
    rsvp_invited: number | null;
    /** The name and contact that were typed, if the answer came through the reply link. */
    rsvp_sender: Json | null;
  };
  guest_questions: { registry_id: string; questions: Json };
  reply_links: {
    registry_id: string;
    token: string;
    is_on: Flag;
    part_ids: Json | null;
    /** The position of its last reply. */
    received: number;
    /** What `received` was when it got this token. */
    renewed_after: number;
  };
  link_replies: {
    id: string;
    registry_id: string;
    position: number;
    state: 'new' | 'waiting' | 'joined' | 'added' | 'dropped';
    /** The guest who is taken to have sent it, and may since have been removed. */
    guest_id: string | null;
    /** Null once it is dealt with. The row stays, so that a repeat of the request is known. */
    content: Json | null;
    received_at: Instant;
  };
  invitation_designs: {
    registry_id: string;
    fields: Json | null;
    background: Buffer | null;
    background_tag: string | null;
    /** What the list was called when `fields` were saved. It is empty for a list older than the templates that has saved none. */
    registry_name: string | null;
  };
  events: { registry_id: string; fields: Json };
  share_failures: { registry_id: string; recipient: string; failed_at: Instant };
  thanks_wordings: { registry_id: string; texts: Json };
  thanks_mails: { registry_id: string; gift_id: string; status: 'queued' | 'sent' | 'failed' };
  /** Gifts with the same lead share a note, as an owner has arranged them. */
  thanks_groups: { registry_id: string; gift_id: string; lead_gift_id: string };
  suppressions: { address_hash: string; created_at: Instant };
  sending_usage: { user_id: string; channel: 'email' | 'sms'; messages: number; sent_at: Instant };

  ledger: {
    id: Generated<number>;
    registry_id: string;
    item_id: string;
    type: LedgerType;
    units: number;
    /** What was paid for `units`. It is in no balance. */
    units_value_cents: number;
    amount_cents: number;
    order_id: number | null;
    order_line_id: number | null;
    card_id: string | null;
    note: string | null;
    /** When the store took or returned the money. Null for what happened here, and in rows of formats 1 and 2. */
    store_at: Instant | null;
    created_at: Instant;
  };
  gift_cards: {
    id: string;
    registry_id: string;
    item_id: string;
    number: number;
    code: string;
    amount_cents: number;
    collected_by: string;
    /** Whether the sweep made it, not an owner's click. */
    swept: Flag;
    created_at: Instant;
    issued_at: Instant | null;
    redeemed_at: Instant | null;
    /** Format 1 derived codes from the gift. Now they follow one sequence for each list, given out as cards are issued. */
    code_style: 'item' | 'list' | 'pending';
    is_for_whole_list: Flag;
    /** It is issued, and its code goes out with the closing mail. */
    mail_waits: Flag;
    /** What the store last said is unspent. */
    remaining_cents: number | null;
    /** When it was last read by itself, or seen to change. */
    balance_read_at: Instant | null;
  };
  /** Each change that was seen in a card's balance, negative if it rose. Rows are only ever added. */
  card_spends: { id: number; card_id: string; cents: number; read_at: Instant };
  /** Rows are only ever added, with no month left out. */
  closed_months: {
    month: string;
    closed_at: Instant;
    /** The newest ledger entry and card spend that were known. Later ones enter an open month. */
    last_entry_id: number;
    last_spend_id: number;
    summary: Json;
    /** What cards paid of its entries, so that a later correction can be told. */
    card_parts: Json;
    /** Its workbook's content, as gzipped JSON. */
    books: Buffer;
  };

  checkouts: {
    id: string;
    registry_id: string | null;
    visitor_id: string;
    idempotency_hash: string | null;
    request_hash: string;
    language: Language;
    cart: Json;
    total_cents: number;
    giver_name: string | null;
    wishes: string | null;
    /** The guest whose invitation the giver came by. They may have left the guest list since. */
    guest_id: string | null;
    state: CheckoutState;
    store_cart_id: string | null;
    /** The lines that we put in the cart, whose webhooks tell nothing new. */
    store_line_ids: Json | null;
    /** Our own changes to the cart, whose webhooks are still to come. */
    own_edits: Json | null;
    /** `cart` as it was sent, once the guest has changed it at the store. */
    first_cart: Json | null;
    /** The guest asked the store for more than was left, and the cart was changed back. */
    was_put_back: Generated<Flag>;
    /** Its order paid for more than the list needed. */
    has_surplus: Generated<Flag>;
    hold_until: Instant;
    /** No renewal holds the gifts past this. It and the next are null in rows of format 1. */
    hold_limit: Instant | null;
    /** When an unpaid cart is deleted at the store. */
    payable_until: Instant | null;
    /** An owner freed its gifts. */
    released_at: Instant | null;
    ended_as: 'replaced' | 'givenUp' | null;
    /** The state in which its guest put it out of view. Another state brings it back. */
    dismissed_as: CheckoutState | null;
    /** The hash of the key of the cart that its gifts were put back into. */
    returned_to: string | null;
    /** A keyed hash of the network address that its holds count against. */
    address_hash: string | null;
    /** Whose each pre-filled delivery address was, by a keyed hash of the address. */
    destinations: Json | null;
    /** Set on an owner's own order. */
    completion: 'plain' | 'discounted' | null;
    /** Who made it through the facade, and hears of its events. */
    partner_id: string | null;
    key_id: string | null;
    reference: string | null;
    return_url: string | null;
    created_at: Instant;
  };
  checkout_lines: {
    checkout_id: string;
    item_id: string;
    units: number;
    amount_cents: number;
    /** No longer read or written. */
    reference?: string | null;
  };
  orders: {
    id: number;
    checkout_id: string;
    registry_id: string | null;
    payment_status: PaymentStatus;
    giver_name: string | null;
    giver_email: string | null;
    wishes: string | null;
    placed_at: Instant;
    modified_at: Instant;
    is_disputed: Flag;
    /** The owner's own order, which is no gift. */
    is_own: Flag;
    /** The store's own total. It and the next are null until an order of format 1 is read again. */
    total_cents: number | null;
    refunded_cents: number | null;
    /** Paid with gift cards or store credit. Null until an order of format 1 or 2 is read again. */
    card_cents: number | null;
    /** The store's `version` of it when it was last read. */
    store_version: string | null;
  };
  /** Orders that wait for an owner's daily mail. `given` has ids and figures only. */
  digest_gifts: { user_id: string; order_id: number; registry_id: string; given: Json; due_at: Instant };
  order_lines: {
    order_id: number;
    line_id: number;
    item_id: string;
    quantity: number;
    total_cents: number;
    /** The tax within `total_cents`. Null until an order of format 1 or 2 is read again, or if the store does not say. */
    tax_cents: number | null;
    /** The store refunded tax on its own, so a refund's tax is not in proportion. */
    has_tax_refund: Generated<Flag>;
    /** Where the order sends this line. Null when there is nothing to ship. */
    ship_to: Json | null;
    /** It has been paid, or is awaited. This and the next repeat the ledger, so that gifts can be paged and counted. */
    is_gift: Generated<Flag>;
    stands_paid: Generated<Flag>;
  };
  /** The store's orders that it has told us have refunds, with the latest that the poll has seen, or 0. */
  refund_notices: { order_id: number; refund_id: number };
  /** Orders that staff marked as partly refunded without a refund record. */
  refund_reviews: {
    order_id: number;
    registry_id: string;
    /** What a person has said went back. While it is null, the order's money cannot be collected. */
    refunded_cents: number | null;
  };

  line_places: {
    order_id: number;
    line_id: number;
    registry_id: string;
    item_id: string;
    /** Decided once, from the order's own address. Null until an order of format 1 has been read again. */
    origin: 'held' | 'direct' | 'elsewhere' | null;
    is_bulky: Flag;
    /** Its list closed under format 1, when staff sent gifts by hand. */
    awaits_staff: Flag;
    /** It has just been paid on a list that takes each gift as it comes, and is in no delivery yet. */
    sends_on: Flag;
    /** It never falls, so an order that is paid again after a dispute gets its credit back. */
    units_ever_exchanged: number;
    /** Exchanged under a release that did not restock, so staff may have put them back already. */
    units_left_to_staff: number;
    /** This and the rest are derived by `custody/places.ts`, and add up to the units that stand paid. */
    held: number;
    requested: number;
    dispatched: number;
    exchanged: number;
    direct: number;
    elsewhere: number;
    unknown: number;
  };
  deliveries: {
    id: string;
    registry_id: string;
    method: DeliveryMethod;
    status: DeliveryStatus;
    recipient: string | null;
    phone: string | null;
    address: Json | null;
    not_before: CalendarDate | null;
    note: string | null;
    is_automatic: Flag;
    /** The first day on which it can leave, which orders the staff's queue. */
    due_on: CalendarDate;
    carrier: string | null;
    tracking_number: string | null;
    tracking_url: string | null;
    /** Those of the parcels after the first. */
    more_tracking_numbers: Json | null;
    /** Where it is picked up. */
    branch_id: string | null;
    requested_at: Instant;
    dispatched_at: Instant | null;
    /** When the store had its shipments and the owner was mailed. */
    recorded_at: Instant | null;
  };
  delivery_lines: {
    delivery_id: string;
    order_id: number;
    line_id: number;
    quantity: number;
    refunded_quantity: number;
  };
  dispatches: {
    order_id: number;
    line_id: number;
    /** A delivery's id, or else a name for a shipment that Doro did not make. */
    reference: string;
    quantity: number;
    carrier: string | null;
    tracking_number: string | null;
    tracking_url: string | null;
    /** Whether the store has its shipment. */
    is_recorded: Flag;
    dispatched_at: Instant;
  };
  /** What the owners of a list that is not open have been told. Reopening removes the row. */
  closings: {
    registry_id: string;
    announced: 'closed' | 'deleted';
    goods_due_at: Instant | null;
    reminded: Flag;
  };
  /** Whom a deleted list's last gifts and money go to. */
  kept_contacts: {
    registry_id: string;
    name: string;
    email: string;
    email_confirmed: Flag;
    language: Language;
    gifts_address: Json | null;
    equipment_address: Json | null;
    keep_until: Instant;
  };
  item_quantities: { item_id: string; since: Instant; quantity: number };
  completion_discounts: { registry_id: string; user_id: string; granted_at: Instant };
  /** Registries of format 1 whose old-style card codes have not yet been looked up at the store. */
  old_code_checks: { registry_id: string };

  second_factors: {
    user_id: string;
    secret: string;
    /** The time step of the last code, which works only once. Null until a first code has confirmed the secret. */
    last_step: number | null;
    recovery_hashes: Json;
  };
  /** Sessions and tokens that have passed the second factor. */
  staff_sessions: { credential_hash: string; user_id: string; expires_at: Instant };
  /** Rows are only ever added. */
  staff_actions: {
    id: number;
    at: Instant;
    staff_id: string | null;
    staff_name: string | null;
    action: StaffAction;
    registry_id: string | null;
    detail: string | null;
  };
  staff_notes: { id: string; registry_id: string; author: string; text: string; at: Instant };
  till_sales: {
    checkout_id: string;
    registry_id: string;
    receipt: string;
    clerk_name: string;
    branch_id: string | null;
    sold_at: Instant;
    /** Until then a request may still be making its order. */
    sending_until: Instant;
    /** Until a manager has ticked it off, its money is withheld. */
    checked_at: Instant | null;
  };
  /** What a clerk took down for a couple. It becomes a registry only when they claim it. */
  started_lists: {
    id: string;
    code_hash: string;
    email: string;
    language: Language;
    fields: Json;
    clerk_name: string;
    expires_at: Instant;
  };
  /** Lists whose owners let staff add products. */
  staff_consents: { registry_id: string; given_at: Instant };
  /** Open ones, one for each network address. */
  abuse_reports: {
    registry_id: string;
    reporter_hash: string;
    reason: AbuseReason;
    details: string | null;
    at: Instant;
  };

  /** Gifts that go straight to the owners. They are in no ledger, order or report. */
  direct_gifts: {
    id: string;
    registry_id: string;
    /** Counts within the list. */
    number: number;
    form: DirectForm;
    /** A guest's word is `expected` until an owner has it. The last two rows only tell the guest's link what happened. */
    state: 'expected' | 'received' | 'takenBack' | 'dropped';
    item_id: string | null;
    quantity: number;
    amount_cents: number;
    description: string | null;
    giver_name: string;
    giver_email: string | null;
    guest_id: string | null;
    wishes: string | null;
    language: Language;
    /** This and the next are null when an owner recorded it. */
    visitor_id: string | null;
    address_hash: string | null;
    /** What became of a promise's mailed link. */
    link_state: 'sent' | 'opened' | 'reminded' | 'warned' | null;
    given_at: Instant;
    thanked_at: Instant | null;
  };

  thank_yous: { order_id: number; line_id: number; thanked_at: Instant };

  partners: {
    id: string;
    name: string;
    origins: Json;
    redirect_uris: Json;
    webhook_url: string | null;
    switched_off_at: Instant | null;
    created_at: Instant;
  };
  partner_secrets: {
    secret_hash: string;
    partner_id: string;
    webhook_secret: string;
    /** Set once a newer pair has replaced it. */
    expires_at: Instant | null;
  };
  authorization_codes: {
    code_hash: string;
    partner_id: string;
    registry_id: string;
    user_id: string;
    redirect_uri: string;
    challenge: string;
    /** The key that it was exchanged for. */
    key_id: string | null;
    expires_at: Instant;
  };
  feed_events: {
    number: number;
    id: string;
    type: string;
    at: Instant;
    registry_id: string | null;
    /** Which of the list's keys read it: `all`, the id of one, or none. */
    reader: string | null;
    data: Json;
    /** The part of the data that an erasure takes. */
    personal: Json | null;
  };
  /** An event in a partner's feed, and how its webhook has fared. */
  partner_events: {
    partner_id: string;
    event_number: number;
    /** The list whose disconnection takes it away. */
    connected_id: string | null;
    due_at: Instant | null;
    attempts: number;
    attempted_at: Instant | null;
    outcome: WebhookOutcome | null;
    status: number | null;
  };
}

/** The database or a transaction on it. A write that needs a transaction takes a `Tx` instead. */
export type Db = Kysely<Tables>;
