import { useTranslation } from 'react-i18next';
import { request } from '#client/lib/api/request';
import { useFormats } from '#client/lib/i18n/format';
import { useConfirm } from '#client/ui/confirm';
import { toast } from '#client/ui/toast';
import { saveEvent } from '#client/entities/event/api';

/** For after the event's date has moved: offers to move the reply deadline with it. */
export function useDeadlineQuestion(id: string): (formerDate: string | null) => Promise<void> {
  const { t } = useTranslation('settings');
  const { date } = useFormats();
  const confirm = useConfirm();
  return async (formerDate) => {
    const query = { movedFrom: formerDate ?? 'undecided' };
    const event = await request('GET /registries/{id}/event', { params: { id }, query });
    if (!event.replyBy || !event.proposedReplyBy) return;
    const next = date(event.proposedReplyBy);
    const agrees = await confirm({
      title: t('deadline.title'),
      message: t('deadline.text', { old: date(event.replyBy) }),
      action: t('deadline.move', { next }),
      cancelLabel: t('deadline.keep'),
    });
    if (!agrees) return;
    await saveEvent(id, { ...event, replyBy: event.proposedReplyBy }, event.revision);
    toast(t('deadline.moved', { next }));
  };
}
