import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ThankYouNote } from '#shared/contracts/thanks';
import { limits } from '#shared/limits';
import { checkLength, tidyParagraphs } from '#shared/rules/text';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { FormDialog } from '#client/ui/FormDialog';
import { TextArea } from '#client/ui/Field';
import { Muted } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { PhoneWays } from '#client/entities/message/PhoneWays';
import { useMailing } from '#client/entities/message/use-mailing';
import { useSendingErrorText } from '#client/entities/message/use-sending-error-text';
import { markThanked, sendThanks } from './api';

interface Props {
  registryId: string;
  note: ThankYouNote;
  onClose: () => void;
}

export function NoteDialog({ registryId, note, onClose }: Props): ReactNode {
  const { t } = useTranslation('gifts');
  const { giftIds, giverName, giverEmail, giverPhone, status } = note;
  const { tell } = useMailing();
  const errorText = useSendingErrorText();
  const marking = useAction();
  const [values, change] = useValues({ message: note.message });
  const form = useForm({
    values,
    onChange: change,
    errors: { message: checkLength(tidyParagraphs(values.message), limits.mailText) },
    onSubmit: async (attempt) => {
      tell(await sendThanks(registryId, { giftIds, ...values }, attempt));
      onClose();
    },
  });
  return (
    <FormDialog
      title={giverName ?? t('anonymous')}
      onClose={onClose}
      form={form}
      failure={{ text: errorText(form.error) }}
      action={Boolean(giverEmail) && status !== 'unsubscribed' && t('thanks.mail')}
    >
      <TextArea {...form.bind('message')} lang={note.language} rows={8} label={t('thanks.note')} />
      <Muted>{t('thanks.byPhone')}</Muted>
      <PhoneWays text={values.message} phone={giverPhone} />
      <ErrorNotice error={marking.error} />
      <Button
        variant="quiet"
        busy={marking.busy}
        onClick={() => marking.run(() => markThanked(registryId, giftIds, true).then(onClose))}
      >
        {t('thanks.mark')}
      </Button>
    </FormDialog>
  );
}
