import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#shared/limits';
import { checkLength, tidyParagraphs } from '#shared/rules/text';
import { abuseReasons } from '#shared/vocabulary';
import { request } from '#client/lib/api/request';
import { useForm, useValues } from '#client/lib/form/use-form';
import { oneOf } from '#client/lib/one-of';
import { RadioGroup } from '#client/ui/Choices';
import { FormDialog } from '#client/ui/FormDialog';
import { TextArea } from '#client/ui/Field';
import { toast } from '#client/ui/toast';

export default function ReportDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation('report');
  const [values, onChange] = useValues({ reason: '', details: '' });
  const reason = oneOf(abuseReasons, values.reason);
  const form = useForm({
    values,
    onChange,
    errorContexts: { reason: 'choice' },
    errors: {
      reason: reason ? null : { code: 'required' },
      details: checkLength(tidyParagraphs(values.details), { ...limits.staffText, min: 0 }),
    },
    onSubmit: async () => {
      await request('POST /registries/{id}/reports', {
        params: { id },
        body: { reason: reason ?? 'other', details: values.details },
      });
      onClose();
      toast(t('sent'));
    },
  });
  return (
    <FormDialog title={t('title')} onClose={onClose} form={form} action={t('send')}>
      <p>{t('text')}</p>
      <RadioGroup
        {...form.bind('reason')}
        legend={t('why')}
        choices={abuseReasons.map((value) => ({ value, label: t(`reason.${value}`) }))}
      />
      <TextArea {...form.bind('details')} label={t('details')} optional counterMax={limits.staffText.max} />
    </FormDialog>
  );
}
