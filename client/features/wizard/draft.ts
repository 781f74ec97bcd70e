import type { RegistryValues } from '#client/entities/registry/form/values';
import { wizardDraft, type WizardDraft } from '#client/entities/registry/wizard-draft';

export function saveDraft(changes: Partial<RegistryValues>, step: WizardDraft['step']): void {
  wizardDraft.set({ step, entered: { ...wizardDraft.get()?.entered, ...changes } });
}
