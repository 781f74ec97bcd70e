const funds = new Set();

/** A reviver for the releases' recorded answers, which takes the changelog's upgrade steps as a program would. */
export function withRenames(key, value) {
  if (key.endsWith('/invitations') || key === 'presetsCents') return undefined;
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const { isFund, isExchangeCredit, availableCents, withoutEmail, handedOver, ...kept } = value;
  if (isFund) funds.add(value.id);
  if (isFund || (value.kind && funds.has(value.itemId))) kept.kind = 'fund';
  if (isExchangeCredit) kept.kind = 'exchangeCredit';
  if (availableCents !== undefined) kept.offeredCents ??= availableCents;
  if (withoutEmail !== undefined && handedOver !== undefined) kept.invitations.handedOver = handedOver;
  if (handedOver === true) kept.invitationStatus = 'handedOver';
  if (kept.outcome && 'heldUntil' in kept) return { ...kept, status: kept.outcome, outcome: undefined };
  return kept;
}
