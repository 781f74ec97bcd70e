import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { request } from '#client/lib/api/request';
import { revalidating, useApi } from '#client/lib/api/use-api';
import { useFormats } from '#client/lib/i18n/format';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { Cluster } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { Points } from '#client/ui/Points';
import { Section } from '#client/ui/Section';

const consentRoute = 'GET /registries/{id}/staff-consent';

export function StaffConsentSection({ registryId: id }: { registryId: string }): ReactNode {
  const { t } = useTranslation('settings');
  const { dayOf } = useFormats();
  const { run, busy, error } = useAction();
  const read = useApi(consentRoute, { params: { id } });
  if (!read.data) return <Pending read={read} height="10rem" />;
  const { givenAt, added } = read.data;
  const change = (): Promise<unknown> =>
    revalidating(consentRoute)(
      request('PUT /registries/{id}/staff-consent', { params: { id }, body: { isGiven: !givenAt } }),
    );
  return (
    <Section title={t('staff.title')} note={t('staff.note')}>
      <p role="status">{givenAt ? t('staff.given', { date: dayOf(givenAt) }) : t('staff.notGiven')}</p>
      <ErrorNotice error={error} />
      <Cluster>
        <Button variant="secondary" busy={busy} onClick={() => run(change)}>
          {t(givenAt ? 'staff.withdraw' : 'staff.give')}
        </Button>
      </Cluster>
      {added.length > 0 && (
        <>
          <h3>{t('staff.added')}</h3>
          <Points points={added.map(({ quantity, name, at }) => `${quantity} × ${name} · ${dayOf(at)}`)} />
        </>
      )}
    </Section>
  );
}
