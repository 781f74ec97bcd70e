import type { RegistryValues } from '../../lib/registry-form/values';
import { type WizardDraft, wizardDraft } from '../../lib/wizard-draft';

export function saveDraft(changes: Partial<RegistryValues>, step: WizardDraft['step']): void {
  wizardDraft.set({ step, entered: { ...wizardDraft.get()?.entered, ...changes } });
}
