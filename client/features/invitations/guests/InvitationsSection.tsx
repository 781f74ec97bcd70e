import { RotateCw, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GuestTotals } from '#shared/contracts/guests';
import type { Registry } from '#shared/contracts/registries';
import { locales } from '#shared/languages';
import { paths } from '#shared/paths';
import { useLanguage } from '#client/lib/i18n/language';
import { useAction } from '#client/lib/use-action';
import { Button, ButtonLink } from '#client/ui/Button';
import { Muted } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import { ObstacleNotice } from '../ObstacleNotice';
import { useInvite } from '../use-invite';
import { useSendingObstacle } from '../use-sending-obstacle';
import styles from './Guests.module.css';

const deliveries = ['sent', 'queued', 'failed', 'unsubscribed'] as const;
const answers = ['peopleComing', 'declined', 'unanswered'] as const;

export function InvitationsSection({
  registry,
  totals,
}: {
  registry: Registry;
  totals: GuestTotals;
}): ReactNode {
  const { t } = useTranslation(['guests', 'sharing']);
  const language = useLanguage();
  const invite = useInvite(registry.id);
  const isBlocked = useSendingObstacle(registry) !== null;
  const sending = useAction();
  const resending = useAction();
  const { notSent, failed } = totals.invitations;
  const tried = deliveries.filter((status) => totals.invitations[status] > 0);
  const progress = tried.map((status) => t(`invitations.${status}`, { count: totals.invitations[status] }));

  return (
    <Section
      title={t('invitations.title')}
      aside={
        <ButtonLink variant="quiet" to={paths.invitationSettings(registry.id)}>
          {t('invitations.design')}
        </ButtonLink>
      }
    >
      <dl className={styles.figures}>
        {answers.map((name) => (
          <div key={name}>
            <dt>{t(`answers.${name}`)}</dt>
            <dd>{totals[name].toLocaleString(locales[language])}</dd>
          </div>
        ))}
      </dl>
      <p>{progress.join(' · ') || t('invitations.none')}</p>
      <ObstacleNotice registry={registry} />
      {notSent + failed > 0 && (
        <div className={styles.actions}>
          {notSent > 0 && (
            <Button
              disabled={isBlocked}
              busy={sending.busy}
              onClick={() =>
                sending.run(() => invite({ to: 'notSent' }, t('sharing:invite.new', { count: notSent })))
              }
            >
              {!sending.busy && <Send />}
              {t('invitations.send', { count: notSent })}
            </Button>
          )}
          {failed > 0 && (
            <Button
              variant="secondary"
              disabled={isBlocked}
              busy={resending.busy}
              onClick={() =>
                resending.run(() =>
                  invite({ to: 'failed' }, t('invitations.resendQuestion', { count: failed })),
                )
              }
            >
              {!resending.busy && <RotateCw />}
              {t('invitations.resend', { count: failed })}
            </Button>
          )}
        </div>
      )}
      {totals.withoutEmail > 0 && (
        <Muted>{t('invitations.withoutEmail', { count: totals.withoutEmail })}</Muted>
      )}
    </Section>
  );
}
