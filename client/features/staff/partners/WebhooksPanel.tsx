import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Partner, WebhookAttempt } from '#shared/contracts/partners';
import { useApi } from '#client/lib/api/use-api';
import { useMoment } from '#client/lib/i18n/use-moment';
import { Badge } from '#client/ui/Badge';
import { Button } from '#client/ui/Button';
import { useActionWithAlert } from '#client/ui/confirm';
import { Muted } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { toast } from '#client/ui/toast';
import { send } from '../api';
import { Panel } from '../parts/Panel';
import { Table } from '../parts/Table';

function useOutcomeText(): (attempt: WebhookAttempt) => string {
  const { t } = useTranslation('staff');
  return ({ outcome, status }) => (outcome ? t(`partners.outcome.${outcome}`, { status }) : '');
}

/** Without an event, it sends a test. */
function SendButton({ partner, eventId }: { partner: Partner; eventId?: string }): ReactNode {
  const { t } = useTranslation('staff');
  const outcomeText = useOutcomeText();
  const label = t(eventId ? 'partners.resend' : 'partners.test');
  const { run, busy } = useActionWithAlert(label);
  const partnerId = partner.id;
  const sendNow = async (): Promise<void> => {
    const attempt = await (eventId
      ? send('POST /staff/partners/{partnerId}/webhooks/{eventId}', { params: { partnerId, eventId } })
      : send('POST /staff/partners/{partnerId}/webhooks', { params: { partnerId } }));
    toast(outcomeText(attempt), attempt.outcome === 'delivered' ? 'success' : 'info');
  };
  if (partner.isSwitchedOff) return null;
  return (
    <Button variant={eventId ? 'quiet' : 'secondary'} busy={busy} onClick={() => run(sendNow)}>
      {label}
    </Button>
  );
}

export function WebhooksPanel({ partner }: { partner: Partner }): ReactNode {
  const { t } = useTranslation('staff');
  const moment = useMoment();
  const outcomeText = useOutcomeText();
  const params = { partnerId: partner.id };
  const read = useApi('GET /staff/partners/{partnerId}/webhooks', { params }, { refreshInterval: 10_000 });
  const attempts = read.data?.items;
  return (
    <Panel
      title={t('partners.webhooks')}
      note={t('partners.webhooksNote')}
      actions={<SendButton partner={partner} />}
    >
      <Pending read={read} height="2.5rem" count={2} />
      {attempts?.length === 0 && <Muted>{t('partners.noAttempts')}</Muted>}
      {attempts && attempts.length > 0 && (
        <Table
          label={t('partners.webhooks')}
          rows={attempts}
          keyOf={({ eventId }) => eventId}
          columns={[
            {
              title: t('partners.event'),
              cell: ({ type, eventId }) => (
                <>
                  {type}
                  <p className="desk-small desk-secret">{eventId}</p>
                </>
              ),
            },
            {
              title: t('partners.attemptedAt'),
              cell: ({ attemptedAt }) => attemptedAt && moment(attemptedAt),
            },
            {
              title: t('partners.result'),
              cell: (attempt) => (
                <>
                  <Badge tone={attempt.outcome === 'delivered' ? 'success' : 'accent'}>
                    {outcomeText(attempt)}
                  </Badge>
                  {attempt.nextAttemptAt && !partner.isSwitchedOff && (
                    <p className="desk-small">
                      {t('partners.next', { moment: moment(attempt.nextAttemptAt) })}
                    </p>
                  )}
                </>
              ),
            },
            { title: t('partners.attempts'), isNumeric: true, cell: (attempt) => attempt.attempts },
            {
              title: t('team.actions'),
              isUntitled: true,
              cell: ({ eventId }) => <SendButton partner={partner} eventId={eventId} />,
            },
          ]}
        />
      )}
    </Panel>
  );
}
