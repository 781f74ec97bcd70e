import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Address } from '#shared/contracts/address';
import type { SettingName } from '#shared/contracts/settings';
import type { Language } from '#shared/languages';
import type { RegistryType } from '#shared/vocabulary';
import { usePages } from '#client/lib/api/use-pages';
import { useFormats } from '#client/lib/i18n/format';
import { ShowMore } from '#client/ui/ShowMore';
import { addressText } from '../parts/address-text';
import { Panel } from '../parts/Panel';
import { Table } from '../parts/Table';

function Value({ name, value }: { name: SettingName; value: unknown }): ReactNode {
  const { t } = useTranslation(['shop', 'common']);
  const { money } = useFormats();
  if (value === null || (Array.isArray(value) && value.length === 0)) return t('history.none');
  if (typeof value === 'boolean') return t(value ? 'history.on' : 'history.off');
  if (name === 'address') return `${addressText(value as Address)} · ${(value as Address).phone}`;
  if (name === 'defaultLanguage') return t(`language.${value as Language}`);
  if (name === 'registryTypes')
    return (value as RegistryType[]).map((type) => t(`common:eventType.${type}`)).join(', ');
  if (name.endsWith('Cents')) return money(value as number);
  if (['logoUrl', 'iconUrl', 'photoUrl'].includes(name))
    return <img className="desk-thumbnail" src={value as string} alt={t(`name.${name}`)} />;
  return <span className="desk-text">{([value].flat() as (string | number)[]).join(', ')}</span>;
}

export function SettingsHistory(): ReactNode {
  const { t } = useTranslation('shop');
  const { dayOf } = useFormats();
  const changes = usePages('GET /staff/settings/history', { query: { limit: 10 } }, { revalidateAll: true });
  if (!changes.data?.length) return null;
  return (
    <Panel title={t('history.title')}>
      <Table
        label={t('history.title')}
        rows={changes.data}
        keyOf={({ id }) => id}
        columns={[
          { title: t('history.setting'), cell: ({ name }) => t(`name.${name}`) },
          { title: t('history.before'), cell: ({ name, before }) => <Value name={name} value={before} /> },
          { title: t('history.after'), cell: ({ name, after }) => <Value name={name} value={after} /> },
          { title: t('history.by'), cell: ({ staffName, at }) => `${staffName}, ${dayOf(at)}` },
        ]}
      />
      <ShowMore of={changes} label={t('history.more')} />
    </Panel>
  );
}
