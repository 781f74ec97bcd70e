import { randomKey } from '#client/lib/api/random-key';
import type { RegistryValues } from '#client/entities/registry/form/values';
import { wizardDraft, type WizardDraft } from '#client/entities/registry/wizard-draft';

export function saveDraft(
  accountId: string,
  changes: Partial<RegistryValues>,
  step: WizardDraft['step'],
): void {
  const { key = randomKey(), entered = {} } = wizardDraft.get() ?? {};
  wizardDraft.set({ accountId, key, step, entered: { ...entered, ...changes } });
}
