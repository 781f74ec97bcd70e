import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ThankYouNote } from '#shared/contracts/thanks';
import { limits } from '#shared/limits';
import { checkLength, tidyParagraphs } from '#shared/rules/text';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useHistoryEntry } from '#client/lib/routing/use-history-entry';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { Dialog } from '#client/ui/Dialog';
import { TextArea } from '#client/ui/Field';
import { Muted, Stack } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { PhoneWays } from '#client/entities/message/PhoneWays';
import { useSend } from '#client/entities/message/use-send';
import { markThanked, sendThanks } from './api';

interface Props {
  registryId: string;
  note: ThankYouNote;
  onClose: () => void;
}

export function NoteDialog({ registryId, note, onClose }: Props): ReactNode {
  const { t } = useTranslation('gifts');
  const close = useHistoryEntry(onClose);
  const { giftIds, giverName, giverEmail, giverPhone, status } = note;
  const send = useSend();
  const marking = useAction();
  const [values, change] = useValues({ message: note.message });
  const form = useForm({
    values,
    onChange: change,
    errors: { message: checkLength(tidyParagraphs(values.message), limits.mailText) },
    onSubmit: async () => {
      if (await send(null, (key) => sendThanks(registryId, { giftIds, ...values }, key))) close();
    },
  });
  return (
    <Dialog title={giverName ?? t('anonymous')} onClose={close}>
      <form noValidate onSubmit={form.submit}>
        <Stack gap={3}>
          <TextArea {...form.bind('message')} lang={note.language} rows={8} label={t('thanks.note')} />
          {giverEmail && status !== 'unsubscribed' && (
            <Button type="submit" busy={form.busy}>
              {!form.busy && <Send />}
              {t('thanks.mail')}
            </Button>
          )}
          <Muted>{t('thanks.byPhone')}</Muted>
          <PhoneWays text={values.message} phone={giverPhone} />
          <ErrorNotice error={marking.error} />
          <Button
            variant="quiet"
            busy={marking.busy}
            onClick={() => marking.run(() => markThanked(registryId, giftIds, true).then(close))}
          >
            {t('thanks.mark')}
          </Button>
        </Stack>
      </form>
    </Dialog>
  );
}
