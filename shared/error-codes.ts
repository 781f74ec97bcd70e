/** Every problem that the facade answers with: its HTTP status and English title. */
export const problems = {
  malformed_request: [400, 'The request could not be read'],
  sign_in_required: [401, 'Sign in first'],
  credentials_wrong: [401, 'The e-mail address or the password is wrong'],
  origin_refused: [403, 'A cookie request that changes something must come from this site'],
  email_unconfirmed: [403, 'Confirm your e-mail address first'],
  founder_only: [403, "Only the registry's first owner can do this"],
  invited_address_differs: [403, 'The invitation is for another e-mail address'],
  registry_private: [403, 'This registry is private'],
  not_found: [404, 'There is nothing at this address'],
  registry_not_found: [404, 'There is no such registry'],
  item_not_found: [404, 'This gift is not on the list'],
  product_not_found: [404, 'The store has no such product'],
  checkout_not_found: [404, 'There is no such checkout'],
  card_not_found: [404, 'There is no such gift card'],
  gift_not_found: [404, 'There is no such gift'],
  owner_not_found: [404, 'This registry has no such second owner'],
  guest_not_found: [404, 'There is no such guest'],
  invitation_not_found: [404, 'There is no such invitation'],
  email_taken: [409, 'An account with this e-mail address exists'],
  registry_limit: [409, 'This account has as many registries as it may'],
  owner_limit: [409, 'This registry has a second owner already'],
  slug_limit: [409, 'This registry has changed its address as often as it may'],
  guest_limit: [409, 'A guest list holds at most 5,000 guests'],
  private_not_shared: [409, 'A private registry cannot be shared'],
  sms_unavailable: [409, 'SMS is not set up on this site'],
  item_limit: [409, 'This list has as many gifts as it may'],
  registry_closed: [409, 'This registry no longer takes gifts'],
  product_unavailable: [409, 'The product is not available'],
  not_enough_left: [409, 'Less is left than was asked for'],
  store_refused: [409, 'The store did not accept the cart'],
  checkout_in_progress: [409, 'The same checkout is still being made'],
  checkout_gone: [409, 'The store no longer has this cart'],
  nothing_to_collect: [409, 'There is no money to collect for this gift'],
  card_not_issued: [409, 'The store has not issued this gift card yet'],
  edit_conflict: [412, 'Someone changed this since it was read'],
  too_large: [413, 'The request is too large'],
  unsupported_media_type: [415, 'The body is not of a media type that this operation takes'],
  invalid_input: [422, 'Some fields are not valid'],
  not_an_image: [422, 'The file is not a JPEG, PNG or WebP picture'],
  too_many_pixels: [422, 'The picture has more than 64 million pixels'],
  recipients_refused: [422, 'Some recipients are not valid, so nothing was sent'],
  file_unreadable: [422, 'The file is not CSV, text or .xlsx'],
  file_unclosed_quote: [422, 'A quotation mark in the file is never closed'],
  file_old_excel: [422, 'The file is an old .xls or has a password; save it as .xlsx or CSV'],
  file_empty: [422, 'The file holds no guests'],
  too_many_rows: [422, 'The file has more than 5,000 rows'],
  code_invalid: [422, 'This link has expired or was used already'],
  idempotency_key_reused: [422, 'This Idempotency-Key was used for another request'],
  rate_limited: [429, 'Too many requests'],
  quota_reached: [429, 'This would pass the number of messages that an account may send in a day'],
  internal_error: [500, 'Something went wrong on the server'],
  store_unavailable: [503, 'The store cannot be reached'],
} as const satisfies Record<string, readonly [number, string]>;
export type ProblemCode = keyof typeof problems;

export const fieldCodes = [
  'required',
  'invalid',
  'too_short',
  'too_long',
  'too_small',
  'too_big',
  'special',
  'invalid_email',
  'invalid_phone',
  'invalid_postcode',
  'invalid_date',
  'before_event',
  'in_the_past',
  'terms_required',
  'password_common',
  'password_wrong',
  'slug_taken',
  'already_owner',
  'guest_exists',
  'holding_unavailable',
  'options_required',
  'no_such_variant',
  'wrong_kind',
  'below_purchased',
  'below_funded',
] as const;
export type FieldCode = (typeof fieldCodes)[number];

export interface FieldFault {
  code: FieldCode;
  /** The bound that was passed, for the `too_…` and `below_…` codes. */
  limit?: number;
}

export interface FieldError extends FieldFault {
  /** A dotted path, such as `homeAddress.zip` or `cart.lines.0.amountCents`. */
  field: string;
}
