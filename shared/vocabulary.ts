export const registryTypes = [
  'wedding',
  'baptism',
  'baby-shower',
  'birthday',
  'student-life',
  'lets-event',
  'other',
  'group-activity',
] as const;
export type RegistryType = (typeof registryTypes)[number];

export const themes = ['classic', 'aegean', 'olive', 'sunset', 'linen'] as const;
export type Theme = (typeof themes)[number];

export const privacyLevels = ['public', 'shareable', 'private'] as const;
export type Privacy = (typeof privacyLevels)[number];

export const deliveryChoices = ['address', 'hold'] as const;
export type Delivery = (typeof deliveryChoices)[number];

export const itemKinds = ['product', 'group', 'virtual', 'giftCard', 'fund', 'outside'] as const;
export type ItemKind = (typeof itemKinds)[number];

export const takesChoices = ['units', 'amount', 'promise'] as const;
export type Takes = (typeof takesChoices)[number];

export const availabilities = ['open', 'held', 'promised', 'outOfStock', 'closed', 'gone', 'done'] as const;
export type Availability = (typeof availabilities)[number];

/** What an owner can record as having come without the shop. */
export const recordedForms = ['envelope', 'transfer', 'present'] as const;
export type DirectForm = (typeof recordedForms)[number] | 'promise';

export const productSorts = [
  'newest',
  'featured',
  'best-selling',
  'brand-asc',
  'brand-desc',
  'price-asc',
  'price-desc',
] as const;
export type ProductSort = (typeof productSorts)[number];

export const priceBuckets = ['0-50', '50-100', '100-150', '150+'] as const;
export type PriceBucket = (typeof priceBuckets)[number];

/** What Excel and Notepad save a Greek or Western list in, by the names that `TextDecoder` knows. */
export const textEncodings = [
  'utf-8',
  'windows-1253',
  'iso-8859-7',
  'windows-1252',
  'utf-16le',
  'utf-16be',
] as const;
export type TextEncoding = (typeof textEncodings)[number];

/** Where a paid unit of a product is. It is in exactly one. */
export const places = ['held', 'requested', 'dispatched', 'exchanged', 'direct', 'elsewhere'] as const;
export type Place = (typeof places)[number];

export const deliveryMethods = ['address', 'pickup'] as const;
export type DeliveryMethod = (typeof deliveryMethods)[number];

export const deliveryStatuses = ['requested', 'preparing', 'dispatched', 'cancelled'] as const;
export type DeliveryStatus = (typeof deliveryStatuses)[number];

/** `desk` looks up, sells and dispatches. `manager` does everything. */
export const staffRoles = ['desk', 'manager'] as const;
export type StaffRole = (typeof staffRoles)[number];

export const abuseReasons = ['fraud', 'impersonation', 'offensive', 'other'] as const;
export type AbuseReason = (typeof abuseReasons)[number];

/** A suspended list is in one of the other states too. */
export const listStates = ['open', 'closed', 'deleted', 'suspended'] as const;

export const staffActions = [
  'signedIn',
  'secondFactorSet',
  'secondFactorReset',
  'roleGiven',
  'roleRemoved',
  'recordOpened',
  'giftsOpened',
  'noteAdded',
  'deliveryOpened',
  'deliveryRequested',
  'deliveryChanged',
  'deliveryCancelled',
  'deliveryPrepared',
  'deliveryDispatched',
  'deliveryTracked',
  'sold',
  'saleFailed',
  'saleCorrected',
  'saleUndone',
  'undoFailed',
  'listStarted',
  'startWithdrawn',
  'consentGiven',
  'consentWithdrawn',
  'productAdded',
  'branchSaved',
  'branchClosed',
  'branchDeleted',
  'branchAssigned',
  'partnerSaved',
  'partnerSwitchedOff',
  'partnerSwitchedOn',
  'partnerSecretsRotated',
  'partnerSecretsEnded',
  'salesChecked',
  'orderPreviewed',
  'orderAttached',
  'alertSettled',
  'remedyFailed',
  'suspended',
  'restored',
  'reportDismissed',
  'monthRead',
  'settingsChanged',
  'storeSetUp',
  'siteOpened',
  'workbookMade',
  'monthClosed',
  'listsExported',
  'addressesExported',
] as const;
export type StaffAction = (typeof staffActions)[number];

/** `refused` is an answer other than 2xx, and `unreachable` any failure to connect. */
export const webhookOutcomes = ['delivered', 'refused', 'timedOut', 'unreachable'] as const;
export type WebhookOutcome = (typeof webhookOutcomes)[number];

export const alertKinds = [
  'paused',
  'data-restored',
  'unknown-order-status',
  'foreign-currency',
  'unmatched-line',
  'refund-unrecorded',
  'negative-balance',
  'sweep-waiting',
  'card-corrected',
  'forgotten-order',
  'order-unread',
  'gift-given-twice',
  'shop-address-missing',
  'address-refused',
  'gift-sent-to-guest',
  'held-gifts-due',
  'nobody-to-reach',
  'exchanged-unit-shipped',
  'restock-unsure',
  'shipment-refused',
  'job-stuck',
  'poll-stalled',
  'backup-failed',
] as const;
export type AlertKind = (typeof alertKinds)[number];

/** `attach` is done with the attach operations, and the rest with `remedyAlert`. */
export const remedies = [
  'attach',
  'resync',
  'refunded',
  'writeOff',
  'resendConfirmation',
  'retryJobs',
  'heldGone',
  'heldHere',
  'contact',
  'resume',
  'mailOwners',
  'dismiss',
] as const;
export type Remedy = (typeof remedies)[number];

/** How an order came about: on the site, at the till, attached by a manager, or as the owner's own. */
export const salesChannels = ['online', 'till', 'attached', 'completion'] as const;
export type SalesChannel = (typeof salesChannels)[number];

/** The ways in which an owner passes a message on from their own phone. */
export const phoneChannels = ['viber', 'whatsapp', 'sms', 'copy'] as const;
export type PhoneChannel = (typeof phoneChannels)[number];

/** What a column of a guest file can be taken for. */
export const guestColumns = [
  'name',
  'firstName',
  'middleName',
  'lastName',
  'partnerName',
  'partnerLastName',
  'email',
  'mobile',
  'phone',
  'partySize',
  'adults',
  'children',
  'extraChildren',
  'isChild',
  'plusOnes',
  'companion',
  'language',
  'group',
  'table',
  'notes',
] as const;
export type GuestColumn = (typeof guestColumns)[number];

/** What an owner writes to a guest: the invitation, a reminder to answer, or news of another time or place. */
export const messageKinds = ['invitation', 'reminder', 'update'] as const;
export type MessageKind = (typeof messageKinds)[number];

export const guestFilters = ['notInvited', 'unanswered', 'coming', 'declined', 'failed'] as const;
export type GuestFilter = (typeof guestFilters)[number];

/** What a check before going live is about. Each has one remedy. */
export const checkTopics = [
  'token',
  'storeReach',
  'scope',
  'channel',
  'language',
  'moneyProducts',
  'moneyTax',
  'pageScript',
  'guestCheckout',
  'abandonedCarts',
  'persistentCart',
  'stock',
  'delivery',
  'storeData',
  'webhooks',
  'https',
  'shopAddress',
  'mailReach',
  'mailLogin',
  'mailAccepted',
] as const;
export type CheckTopic = (typeof checkTopics)[number];

/** What only a person can set or try before going live. */
export const goLiveTasks = [
  'billing',
  'cashOnDelivery',
  'greekCheckout',
  'storeMails',
  'erp',
  'pages',
  'mailArrives',
  'backups',
  'paidGift',
  'spentCard',
  'refund',
] as const;
export type GoLiveTask = (typeof goLiveTasks)[number];
