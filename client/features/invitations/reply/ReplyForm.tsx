import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#shared/limits';
import { isProblem } from '#client/lib/api/api-error';
import { useServedForm } from '#client/lib/served/use-served-form';
import { RadioGroup } from '#client/ui/Choices';
import { TextArea, TextField } from '#client/ui/Field';
import { ErrorNotice } from '#client/ui/Notice';
import { SentBack } from '#client/ui/SentBack';
import { SimpleForm } from '#client/ui/SimpleForm';
import { AnswerFields } from '../answer/AnswerFields';
import type { AnswerForm } from '../answer/use-answer-form';

export function ReplyForm({ form }: { form: AnswerForm }): ReactNode {
  const { t } = useTranslation(['reply', 'errors']);
  const { values: served, refusal } = useServedForm();
  const { party, revision } = form.asking;
  const context = party ? (party.partySize > 1 ? 'party' : undefined) : 'anyone';
  return (
    <SimpleForm form={form} method="post" action={t('send')}>
      {refusal && (
        <SentBack>
          <ErrorNotice
            error={refusal}
            text={isProblem(refusal, 'invalid_input') ? t('errors:problem.invalid_input') : undefined}
          />
        </SentBack>
      )}
      <input type="hidden" name="revision" value={revision} />
      {served.key && <input type="hidden" name="key" value={served.key} />}
      {!party && (
        <TextField
          {...form.bind('name')}
          autoComplete="name"
          label={t('link.name')}
          hint={t('link.nameHint')}
        />
      )}
      <RadioGroup
        {...form.bind('attending')}
        legend={t('question')}
        choices={[
          { value: 'true', label: t('yes', { context }) },
          { value: 'false', label: t('no', { context }) },
        ]}
      />
      <AnswerFields form={form} countLabel={t('partySize')} />
      <TextArea {...form.bind('note')} optional label={t('note')} counterMax={limits.wishes.max} />
      {!party && (
        <TextField
          {...form.bind('contact')}
          optional
          autoCapitalize="none"
          autoComplete="tel"
          label={t('link.contact')}
          hint={t('link.contactHint')}
        />
      )}
    </SimpleForm>
  );
}
