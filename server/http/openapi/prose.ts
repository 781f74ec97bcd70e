import type { operationsByTag } from '#shared/contracts/index';

export const introduction = `The facade of a gift registry. To sell from a list, read its items, send a cart to \`POST /checkouts\`, and send the guest to the \`checkoutUrl\`. The list shows the gift once the store has been paid.

- Money is in integer euro cents, and calendar dates are \`YYYY-MM-DD\`. \`?lang=\` chooses the language of names and mail.
- A list is \`{items, nextCursor}\`. Send \`nextCursor\` back as \`?cursor=\` until it is null.
- An error is an RFC 9457 problem. Branch on its \`code\`; each response below names the codes that it can carry. A 422 \`invalid_input\` has \`errors\`, one for each field. After a 429 or 503, wait as \`Retry-After\` says.
- A GET answers with an \`ETag\`, and with 304 to a matching \`If-None-Match\`. A PATCH with \`If-Match\` fails with 412 if someone else has changed the thing since.
- A POST that lists \`Idempotency-Key\` can be repeated with the same key, and happens once.
- Later releases add fields, so ignore those that you do not know.`;

export const connectFlow = `An owner picks a registry, and the partner gets its read-only key. The metadata is at \`/.well-known/oauth-authorization-server\`.

- The client id is the partner's id, and the client secret its \`secret\`, sent as \`client_secret_basic\` or \`client_secret_post\`.
- PKCE with \`S256\` is required, and so is a \`redirect_uri\` that is exactly one of the partner's. The redirect carries \`code\` or \`error\`, with \`state\` and \`iss\`.
- A code works once, for a minute. Using it again revokes the key that it gave.
- The token endpoint answers \`{access_token, token_type, scope, registry_id}\`, or RFC 6749's \`{error, error_description}\`. The key does not expire. Connecting the same registry again replaces it.`;

export const webhookHeaders = {
  'webhook-id': "The event's id, which is the same in every attempt.",
  'webhook-timestamp': 'When this attempt was made, in seconds since 1970.',
  'webhook-signature': 'As Standard Webhooks defines it. While secrets are rotated, there is one for each.',
};

export const webhookAnswer =
  'Received. After any other answer, or none within 10 seconds, it is sent again for three days.';

export const tagDescriptions: Record<keyof typeof operationsByTag, string> = {
  Site: 'What this installation is called, and what it can do.',
  Accounts:
    'Owners have accounts; guests need none. Collecting money and mailing others need a confirmed address.',
  Catalogue: "The store's products, with tax. They are at most a minute old.",
  Content: "The store's pages and blog, the menus, and the newsletter.",
  Registries:
    'A public registry opens by id or slug, a shareable one by id alone, and a private one only to its owners and keys.',
  Search: 'Finds public registries by name, in Greek or Latin letters.',
  Owners: 'A registry has one or two.',
  Keys: "A key lets a partner read one registry without its owner's password.",
  Feed: 'What has happened to checkouts, gifts and registries. Webhooks deliver the same events.',
  Items:
    'A `product` is bought by the unit. `group`, `virtual` and `giftCard` are given as money, which the owner collects.',
  Checkout:
    'The caller keeps the cart. A checkout holds its gifts for 20 minutes, and the guest pays at the store.',
  Gifts: 'Who gave what.',
  'Gift cards': "Money gifts are collected as the store's gift certificates.",
  Receiving:
    'Held gifts are delivered, picked up or exchanged for credit, and the owner orders what is left.',
  'Staff access':
    'Staff are accounts with a role. With a real store, only a credential that has passed the second factor reaches `/staff`.',
  'Staff desk':
    "Finding a list, selling at the till and sending deliveries. No answer holds a gift card's code.",
  Settings: "The shop's settings, its first manager, and going live.",
  'Help with a list':
    "Lists that staff start for a couple, and products that they scan with the owners' consent.",
  Branches: "The shop's branches, and who works at each.",
  Partners: 'The sites that sell from lists, with their secrets and webhooks.',
  Management: 'Till receipts, stray orders, alerts, abuse and the monthly report.',
  Sharing: "The list's link, as text, QR code, frame, e-mail or SMS.",
  Guests: "The owner's guest list, of up to 5,000.",
  Event: 'When and where the event takes place, and until when guests can answer.',
  Thanks: 'Thank-you notes for those who gave.',
  Invitations: 'One design, mailed to each guest in their language, with a personal link for the answer.',
};
