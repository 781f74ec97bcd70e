import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Questionnaire } from '#shared/contracts/answers';
import type { Guest } from '#shared/contracts/guests';
import { RadioGroup } from '#client/ui/Choices';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { FormDialog } from '#client/ui/FormDialog';
import { TextArea } from '#client/ui/Field';
import { toast } from '#client/ui/toast';
import { AnswerFields } from '../answer/AnswerFields';
import { useAnswerForm } from '../answer/use-answer-form';
import { recordAnswer, removeAnswer } from '../api';
import { questionnaireOf } from './questionnaire-of';

interface Props {
  registryId: string;
  guest: Guest;
  asked: Questionnaire;
  onClose: () => void;
}

export function AnswerDialog({ registryId, guest, asked, onClose }: Props): ReactNode {
  const { t } = useTranslation(['guests', 'common']);
  const { id, name, rsvp } = guest;
  const questionnaire = questionnaireOf(asked, guest.partIds);
  const form = useAnswerForm({ questionnaire, party: guest, rsvp }, async (answer) => {
    await recordAnswer(registryId, id, answer);
    toast(t('form.saved', { name }));
    onClose();
  });
  return (
    <FormDialog title={name} onClose={onClose} form={form} action={t('common:action.save')}>
      <RadioGroup
        {...form.bind('attending')}
        legend={t('answer.question')}
        choices={[
          { value: 'true', label: t('filters.coming') },
          { value: 'false', label: t('answer.notComing') },
        ]}
      />
      <AnswerFields form={form} countLabel={t('answers.peopleComing')} />
      <TextArea
        {...form.bind('note')}
        rows={2}
        optional
        label={t('answer.note')}
        hint={t('answer.noteHint')}
      />
      {guest.rsvp && (
        <ConfirmedButton
          variant="quiet"
          onConfirmed={() => removeAnswer(registryId, id).then(onClose)}
          question={{
            title: t('common:areYouSure'),
            message: t('answer.removeText', { name }),
            action: t('answer.remove'),
            destructive: true,
          }}
        />
      )}
    </FormDialog>
  );
}
