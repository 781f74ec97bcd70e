import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dateInAthens, daysBetween } from '#shared/calendar';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { useFormats } from '#client/lib/i18n/format';
import { ButtonLink } from '#client/ui/Button';
import { Card, Cluster, Muted, Stack } from '#client/ui/Layout';
import { CopyLinkButton } from '#client/entities/registry/CopyLinkButton';
import styles from './DashboardPage.module.css';

function Countdown({ eventDate }: Pick<Registry, 'eventDate'>): ReactNode {
  const { t } = useTranslation('dashboard');
  if (!eventDate) return t('countdown.undecided');
  const count = daysBetween(dateInAthens(new Date()), eventDate);
  if (count === 0) return t('countdown.today');
  return (
    <>
      <strong>{Math.abs(count)}</strong>{' '}
      {t(count > 0 ? 'countdown.toGo' : 'countdown.since', { count: Math.abs(count) })}
    </>
  );
}

export function Overview({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation(['dashboard', 'owner']);
  const { date } = useFormats();
  const { id, eventDate, endDate, status } = registry;
  return (
    <Card className={styles.overview}>
      <Stack gap={1}>
        <p className={styles.countdown}>
          <Countdown eventDate={eventDate} />
        </p>
        {status === 'open' && endDate && <Muted>{t('openUntil', { date: date(endDate) })}</Muted>}
      </Stack>
      <Cluster gap={2} className={styles.links}>
        <CopyLinkButton registry={registry} />
        <ButtonLink variant="quiet" to={paths.guestView(id)}>
          {t('owner:guestView.open')}
        </ButtonLink>
      </Cluster>
    </Card>
  );
}
