import { Link2, QrCode } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Questionnaire } from '#shared/contracts/answers';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { useAction } from '#client/lib/use-action';
import { useHasSettled } from '#client/lib/use-has-settled';
import { Button, ButtonLink } from '#client/ui/Button';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { DialogButton } from '#client/ui/DialogButton';
import { Cluster, Muted } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { Section } from '#client/ui/Section';
import { saveReplyLink, switchOffReplyLink, useReplyLink } from '#client/entities/invitation/reply-link-api';
import { PhoneWays } from '#client/entities/message/PhoneWays';
import styles from './Guests.module.css';
import { PartsDialog } from './PartsDialog';

export function ReplyLinkSection({
  registry,
  parts,
}: {
  registry: Registry;
  parts: Questionnaire['parts'];
}): ReactNode {
  const { t } = useTranslation(['guests', 'common']);
  const { id } = registry;
  const read = useReplyLink(id);
  const { run, busy, error } = useAction();
  const hasSettled = useHasSettled(busy);
  if (!read.data) return <Pending read={read} height="10rem" />;
  const { url, message, partIds } = read.data;
  if (!url || !message)
    return (
      <Section title={t('link.title')} note={t('link.about')}>
        <ErrorNotice error={error} />
        <div className={styles.actions}>
          <Button variant="secondary" busy={busy} onClick={() => run(() => saveReplyLink(id, {}))}>
            {!busy && <Link2 />}
            {t('link.switchOn')}
          </Button>
        </div>
      </Section>
    );
  const shown = parts.filter((part) => partIds?.includes(part.id) ?? true);
  const sure = t('common:areYouSure');
  return (
    <Section title={t('link.title')} note={t('link.about')}>
      <a className={styles.message} href={url} target="_blank" rel="noreferrer" inert={!hasSettled}>
        {url}
      </a>
      <PhoneWays text={message} phone={null} />
      {(parts.length > 1 || shown.length < parts.length) && (
        <Muted>{t('link.shows', { parts: shown.map(({ name }) => name).join(', ') || '–' })}</Muted>
      )}
      <Cluster gap={2}>
        <ButtonLink variant="secondary" to={`${paths.ownerPage('share', id)}#card`}>
          <QrCode />
          {t('link.card')}
        </ButtonLink>
        {(parts.length > 1 || shown.length < parts.length) && (
          <DialogButton
            variant="quiet"
            label={t('link.parts')}
            dialog={(close) => (
              <PartsDialog
                title={t('link.parts')}
                text={t('link.partsText')}
                legend={t('link.partsLegend')}
                parts={parts}
                initial={partIds}
                onSave={(chosen) => saveReplyLink(id, { partIds: chosen })}
                onClose={close}
              />
            )}
          />
        )}
        <ConfirmedButton
          variant="quiet"
          onConfirmed={() => saveReplyLink(id, { replaces: url })}
          question={{ title: sure, message: t('link.renewText'), action: t('link.renew'), destructive: true }}
        />
        <ConfirmedButton
          variant="quiet"
          onConfirmed={() => switchOffReplyLink(id)}
          question={{ title: sure, message: t('link.switchOffText'), action: t('link.switchOff') }}
        />
      </Cluster>
    </Section>
  );
}
