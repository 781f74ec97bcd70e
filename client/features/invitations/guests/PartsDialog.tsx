import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Questionnaire } from '#shared/contracts/answers';
import { useSubmission } from '#client/lib/form/use-form';
import { FormDialog } from '#client/ui/FormDialog';
import { PartChoices } from './PartChoices';

interface Props {
  title: string;
  text: string;
  legend: string;
  parts: Questionnaire['parts'];
  initial?: string[] | null;
  onSave: (partIds: string[] | null) => Promise<void>;
  onClose: () => void;
}

export function PartsDialog({ title, text, initial = null, onSave, onClose, ...choices }: Props): ReactNode {
  const { t } = useTranslation();
  const [partIds, setPartIds] = useState(initial);
  const form = useSubmission(() => onSave(partIds).then(onClose));
  return (
    <FormDialog title={title} onClose={onClose} form={form} action={t('action.save')}>
      <p>{text}</p>
      <PartChoices {...choices} value={partIds} onChange={setPartIds} />
    </FormDialog>
  );
}
