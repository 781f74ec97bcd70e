import type { Guest } from '#shared/contracts/guests';

type Status = Guest['invitationStatus'];

export const statusTones = {
  notSent: 'plain',
  queued: 'plain',
  sent: 'success',
  handedOver: 'success',
  failed: 'accent',
  unsubscribed: 'accent',
} as const satisfies Record<Status, string>;

export const statuses = Object.keys(statusTones) as Status[];
