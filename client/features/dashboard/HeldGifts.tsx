import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Hold } from '#shared/contracts/checkout';
import { request } from '#client/lib/api/request';
import { revalidate, useApi } from '#client/lib/api/use-api';
import { useFormats } from '#client/lib/i18n/format';
import { useMoment } from '#client/lib/i18n/use-moment';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { Muted, Spread, Stack } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { passFocusOn } from '#client/ui/pass-focus-on';
import { Section } from '#client/ui/Section';
import { toast } from '#client/ui/toast';
import { RowList } from '#client/entities/product/ProductRow';
import { revalidateItems } from '#client/entities/registry/api';
import styles from './HeldGifts.module.css';

const refreshMs = 15_000;

function HoldRow({ registryId, hold }: { registryId: string; hold: Hold }): ReactNode {
  const { t } = useTranslation('dashboard');
  const { money } = useFormats();
  const moment = useMoment();
  const until = t(hold.awaitingPayment ? 'holds.transfer' : 'holds.until', { time: moment(hold.heldUntil) });

  const release = async (): Promise<void> => {
    await request('DELETE /registries/{id}/holds/{holdId}', { params: { id: registryId, holdId: hold.id } });
    toast(t('holds.released'));
    await Promise.all([revalidate('GET /registries/{id}/holds'), revalidateItems()]);
  };

  return (
    <li ref={passFocusOn}>
      <Spread gap={[3, 3]} className={styles.hold}>
        <Stack gap={1}>
          {hold.lines.map(({ itemId, name, quantity, amountCents }) => (
            <p key={itemId} className={styles.gift}>
              {amountCents > 0 ? `${name} · ${money(amountCents)}` : `${quantity} × ${name}`}
            </p>
          ))}
          <Muted>{`${hold.giverName ?? t('holds.guest')} · ${until}`}</Muted>
        </Stack>
        <ConfirmedButton
          question={{ title: t('holds.question'), message: t('holds.warning'), action: t('holds.release') }}
          onConfirmed={release}
        />
      </Spread>
    </li>
  );
}

export function HeldGifts({ registryId }: { registryId: string }): ReactNode {
  const { t } = useTranslation('dashboard');
  const { data, error } = useApi(
    'GET /registries/{id}/holds',
    { params: { id: registryId } },
    { refreshInterval: refreshMs },
  );
  if (!data) return <ErrorNotice title={`${t('holds.title')}:`} error={error} />;
  if (data.items.length === 0) return null;
  return (
    <Section title={t('holds.title')} note={t('holds.note')}>
      <RowList>
        {data.items.map((hold) => (
          <HoldRow key={hold.id} registryId={registryId} hold={hold} />
        ))}
      </RowList>
    </Section>
  );
}
