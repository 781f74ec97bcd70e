import { createStoredValue, isRecord } from '#client/lib/storage';

export interface WizardDraft {
  /** A session can end without a sign-out, and the draft holds an address and a phone number. */
  accountId: string;
  /** The idempotency key of its creation, which outlives a reload. */
  key: string;
  step: 1 | 2;
  /** Only what the owner has entered; the wizard checks each value and supplies the rest. */
  entered: Record<string, unknown>;
}

export const wizardDraft = createStoredValue<WizardDraft | null>('doro.draft', (found) =>
  isRecord(found) &&
  isRecord(found.entered) &&
  typeof found.accountId === 'string' &&
  typeof found.key === 'string'
    ? { accountId: found.accountId, key: found.key, step: found.step === 2 ? 2 : 1, entered: found.entered }
    : null,
);
