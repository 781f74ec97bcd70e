import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListRecord } from '#shared/contracts/staff-desk';
import { useFormats } from '#client/lib/i18n/format';
import { Muted } from '#client/ui/Layout';
import { addressText } from '../parts/address-text';
import { distinctAddresses } from '../parts/distinct-addresses';
import { type Fact, Facts } from '../parts/Facts';
import { Panel } from '../parts/Panel';

export function ContactsPanel({ record }: { record: ListRecord }): ReactNode {
  const { t } = useTranslation('staff');
  const { date } = useFormats();
  const addresses = distinctAddresses(record).map(({ name, address }): Fact => [
    t(`address.${name}`),
    `${addressText(address)}\n${address.phone}`,
  ]);
  return (
    <Panel title={t('record.contacts')}>
      {record.contacts.length === 0 && <Muted>{t('record.noContacts')}</Muted>}
      {record.contacts.map(({ name, email, phone, emailConfirmed }) => (
        <p key={email} className="desk-text">
          <strong>{name}</strong>
          {`\n${[email, phone].filter(Boolean).join(' · ')}`}
          {!emailConfirmed && <span className="desk-small">{t('record.unconfirmed')}</span>}
        </p>
      ))}
      <Facts
        facts={[
          ...addresses,
          [t('record.giftsGo'), t(`record.delivery.${record.delivery ?? 'hold'}`)],
          [t('record.endDate'), record.endDate && date(record.endDate)],
        ]}
      />
    </Panel>
  );
}
