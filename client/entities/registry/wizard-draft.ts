import { createStoredValue, isRecord } from '#client/lib/storage';

export interface WizardDraft {
  step: 1 | 2;
  /** Only what the owner has entered; the wizard checks each value and supplies the rest. */
  entered: Record<string, unknown>;
}

export const wizardDraft = createStoredValue<WizardDraft | null>('doro.draft', (found) =>
  isRecord(found) && isRecord(found.entered)
    ? { step: found.step === 2 ? 2 : 1, entered: found.entered }
    : null,
);
