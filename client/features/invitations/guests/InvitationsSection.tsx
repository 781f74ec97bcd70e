import { Smartphone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GuestTotals, Outlook } from '#shared/contracts/guests';
import type { Registry } from '#shared/contracts/registries';
import { locales } from '#shared/languages';
import { paths } from '#shared/paths';
import type { MessageKind } from '#shared/vocabulary';
import { useLanguage } from '#client/lib/i18n/language';
import { Button, ButtonLink } from '#client/ui/Button';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { Notice } from '#client/ui/Notice';
import { passFocusOn } from '#client/ui/pass-focus-on';
import { Section } from '#client/ui/Section';
import { ObstacleNotice } from '#client/entities/message/ObstacleNotice';
import { dismissUpdate, recordHandovers } from '../api';
import { SendingWarnings } from '../SendingWarnings';
import styles from './Guests.module.css';
import { MailButton } from './MailButton';
import { PhoneRound } from './PhoneRound';

const deliveries = ['sent', 'queued', 'failed', 'unsubscribed', 'handedOver'] as const;
const answers = ['peopleComing', 'peopleNotComing', 'peopleUnanswered', 'peopleNotInvited'] as const;

interface Props {
  registry: Registry;
  totals: GuestTotals;
  outlook: Outlook;
}

export function InvitationsSection({ registry, totals, outlook }: Props): ReactNode {
  const { t } = useTranslation(['guests', 'common']);
  const language = useLanguage();
  const [round, setRound] = useState<MessageKind | null>(null);
  const { waiting } = outlook;
  const { invitations } = totals;
  const progress = deliveries
    .filter((status) => invitations[status] > 0)
    .map((status): string => t(`invitations.${status}`, { count: invitations[status] }));

  const byPhone = (kind: MessageKind): ReactNode =>
    waiting[kind].byPhone > 0 && (
      <Button ref={passFocusOn} variant="secondary" aria-haspopup="dialog" onClick={() => setRound(kind)}>
        <Smartphone />
        {t(`byPhone.${kind}`, { count: waiting[kind].byPhone })}
      </Button>
    );
  const outdated = waiting.update.byMail + waiting.update.byPhone;
  const tell = (
    <div className={styles.actions}>
      <MailButton registry={registry} to="outdated" count={waiting.update.byMail} />
      {byPhone('update')}
      <ConfirmedButton
        variant="quiet"
        onConfirmed={() => dismissUpdate(registry.id)}
        question={{
          title: t('common:areYouSure'),
          message: t('update.dismissText'),
          action: t('update.dismiss'),
        }}
      />
    </div>
  );

  return (
    <Section
      title={t('invitations.title')}
      note={t('invitations.inPeople')}
      aside={
        <ButtonLink variant="quiet" to={paths.ownerPage('invitationSettings', registry.id)}>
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
      {outdated > 0 && (
        <Notice tone="warning" action={tell}>
          {t('update.text', { count: outdated })}
        </Notice>
      )}
      <div className={styles.actions}>
        <MailButton registry={registry} to="notSent" count={invitations.notSent} />
        {byPhone('invitation')}
        <MailButton registry={registry} to="failed" count={invitations.failed} />
        <MailButton registry={registry} to="unanswered" count={waiting.reminder.byMail} />
        {byPhone('reminder')}
        {totals.peopleNotInvited > 0 && (
          <ConfirmedButton
            variant="quiet"
            onConfirmed={() => recordHandovers(registry.id)}
            question={{
              title: t('common:areYouSure'),
              message: t('onPaper.text'),
              action: t('onPaper.action'),
            }}
          />
        )}
      </div>
      {round && (
        <PhoneRound
          registryId={registry.id}
          kind={round}
          warnings={round === 'invitation' && <SendingWarnings outlook={outlook} />}
          onClose={() => setRound(null)}
        />
      )}
    </Section>
  );
}
